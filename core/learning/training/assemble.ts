import { tokensAt } from '../../text/corpus.ts';
import { kindOf } from '../../text/words.ts';
import { meanOf } from '../evaluation/metrics.ts';
import { isWordy, STEM } from '../features/word-parts.ts';
import { CLASS_VALUE, WORD_CLASS, wordClasses } from '../knowledge/word-classes.ts';
import {
  emptyLinear,
  type LinearClassifier,
  mapSplits,
  type TreeClassifier,
} from '../learners/classifier.ts';
import { weighVotes } from '../learners/tree.ts';
import type { ModelCard } from '../model/card.ts';
import type { Model } from '../model/model.ts';
import { startColumn } from './starts.ts';
import type { Fitted, Trainer } from './trainer.ts';

type Weights = Map<string, number[]>;
type Columns = Pick<Model, 'names' | 'classifier'>;

export interface Finish {
  card: ModelCard;
  /** Multiplies the scores, so that their softmax is calibrated. */
  sharpness: number;
  /** A feature whose weights differ by less between the labels is left out. */
  leastWeight?: number;
  cues?: string[];
}

const FOLDED_AWAY = new RegExp(`^(?:start:|${WORD_CLASS})`);
const LEAST_WEIGHT = 0.002;

function addTo(weights: Weights, name: string, amounts: number[]): void {
  const held = weights.get(name);
  weights.set(name, held?.map((weight, k) => weight + amounts[k]) ?? amounts);
}

function weightsAt({ classes, weights }: LinearClassifier, column: number): number[] {
  return Array.from(weights.subarray(column * classes, (column + 1) * classes));
}

/** Adds a starting model in, through the weights that training gave to the columns of its scores. */
function addStart(weights: Weights, bias: number[], start: Model, s: number): void {
  const classifier = start.classifier as LinearClassifier;
  const given = start.labels.map((_, label) => weights.get(startColumn(s, label)) as number[]);
  const passOn = (scores: number[]): number[] => {
    const mean = meanOf(scores);
    return bias.map((_, k) => scores.reduce((sum, z, at) => sum + (z - mean) * given[at][k], 0));
  };
  start.names.forEach((name, column) =>
    addTo(weights, name, passOn(weightsAt(classifier, column))),
  );
  passOn(Array.from(classifier.bias)).forEach((amount, k) => (bias[k] += amount));
}

function linearColumns(
  { starts }: Trainer,
  fitted: Fitted,
  { sharpness, leastWeight = LEAST_WEIGHT }: Finish,
): Columns {
  const learned = fitted.classifier as LinearClassifier;
  const { names } = fitted.table;
  const weights: Weights = new Map(names.map((name, c) => [name, weightsAt(learned, c)]));
  for (const [stem, classes] of wordClasses()) {
    for (const name of classes) {
      const shared = weights.get(name);
      if (shared)
        addTo(
          weights,
          STEM + stem,
          shared.map((weight) => weight * CLASS_VALUE),
        );
    }
  }
  const bias = Array.from(learned.bias);
  starts.forEach((start, s) => addStart(weights, bias, start, s));

  const kept = [...weights]
    .filter(([name]) => !FOLDED_AWAY.test(name))
    .filter(([, own]) => sharpness * (Math.max(...own) - Math.min(...own)) >= leastWeight)
    .sort(([a], [b]) => (a < b ? -1 : 1));
  const classifier = emptyLinear(kept.length, learned.classes);
  // Only the differences between a feature's weights matter, and zeros keep the file small.
  const finished = (own: number[]): number[] => own.map((weight) => sharpness * (weight - own[0]));
  kept.forEach(([, own], column) => classifier.weights.set(finished(own), column * own.length));
  classifier.bias.set(finished(bias));
  return { names: kept.map(([name]) => name), classifier };
}

function treeColumns(names: string[], learned: TreeClassifier, sharpness: number): Columns {
  const splits = learned.trees.flat().filter((node) => 'column' in node);
  const used = [...new Set(splits.map(({ column }) => names[column]))].sort();
  const places = new Map(used.map((name, place) => [name, place]));
  const trees = mapSplits(learned.trees, (split) => ({
    ...split,
    column: places.get(names[split.column]) as number,
  }));
  const classifier = { ...learned, trees: trees.map((tree) => weighVotes(tree, sharpness)) };
  return { names: used, classifier };
}

function vocabularyOf({ posts, starts, recipe }: Trainer, train: number[]): string[] {
  const { tokens, terms } = posts.corpus;
  const counts = new Map<string, number>();
  for (const row of train) {
    for (const id of new Set(tokensAt(tokens, row))) {
      const stem = terms.stems[id];
      if (isWordy(kindOf(terms.words[id]))) counts.set(stem, (counts.get(stem) ?? 0) + 1);
    }
  }
  const own = [...counts].filter(([, count]) => count >= recipe.fewestPosts).map(([stem]) => stem);
  return [...new Set([...own, ...starts.flatMap(({ vocabulary }) => vocabulary)])].sort();
}

/** Turns what was fitted to `train` into a model that stands alone. */
export function assembleModel(
  trainer: Trainer,
  fitted: Fitted,
  train: number[],
  finish: Finish,
): Model {
  const { table, classifier, knowledge } = fitted;
  return {
    card: finish.card,
    labels: trainer.posts.labels,
    features: trainer.recipe.features,
    knowledge,
    ...(classifier.kind === 'linear'
      ? linearColumns(trainer, fitted, finish)
      : treeColumns(table.names, classifier, finish.sharpness)),
    vocabulary: vocabularyOf(trainer, train),
    cues: finish.cues ?? [],
  };
}
