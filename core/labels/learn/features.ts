import { spreadOf } from '../../learning/evaluation/metrics.ts';
import { LETTERS, STEM, wordPartTable } from '../../learning/features/word-parts.ts';
import { emitWordClasses, WORD_CLASS, wordClasses } from '../../learning/knowledge/word-classes.ts';
import type { LinearClassifier } from '../../learning/learners/classifier.ts';
import { indices, type SparseRows } from '../../learning/learners/rows.ts';
import { FoldedScorer } from '../../learning/model/folded.ts';
import { Scorer } from '../../learning/model/score.ts';
import { shippedModel } from '../../learning/model/shipped.ts';
import type { Corpus } from '../../text/corpus.ts';
import { marginsOf } from './ranker.ts';

export interface PoolFeatures {
  /** In shared memory, so that each retraining gets them without a copy. */
  rows: SparseRows;
  /** The margins that a classifier of `rows` has on the posts of another corpus. */
  marginsIn(others: Corpus, classifier: LinearClassifier): Float32Array;
}

/** What these know from other events lets a few labels say "like appeals, unlike sympathy". */
const PRIOR_MODELS = ['type', 'informative', 'source'];

// Chosen on HumAID's rarer classes, as stand-in tasks. A row's word parts have a length of about 1.
const PRIOR_WEIGHT = 0.05;
const PART_WEIGHTS = Object.entries({ [LETTERS]: 2.2, [WORD_CLASS]: 1.5 });

/** One column for each label of each model, made only as it is needed. */
function* priorColumns(corpus: Corpus, models: readonly string[]): Generator<Float32Array> {
  for (const model of models.map(shippedModel)) {
    const scores = new Scorer(model, corpus.terms).scores(corpus.tokens);
    const classes = model.labels.length;
    for (let k = 0; k < classes; k++) {
      const column = new Float32Array(corpus.size);
      for (let row = 0; row < corpus.size; row++) column[row] = scores[row * classes + k];
      yield column;
    }
  }
}

function standardiser(column: Float32Array): (score: number) => number {
  const { mean, deviation } = spreadOf([...column]);
  return (score) => (deviation > 0 ? (PRIOR_WEIGHT * (score - mean)) / deviation : 0);
}

/** Inverse document frequencies. A part of only one post says nothing of any other, and gets 0. */
function scalesOf(names: string[], { size, width, columns, values }: SparseRows): Float32Array {
  const posts = new Uint32Array(width);
  for (let at = 0; at < columns.length; at++) posts[columns[at]]++;
  const scales = Float32Array.from(names, (name, column) => {
    if (posts[column] < 2) return 0;
    const idf = 1 + Math.log((1 + size) / (1 + posts[column]));
    return idf * (PART_WEIGHTS.find(([kind]) => name.startsWith(kind))?.[1] ?? 1);
  });
  let squares = 0;
  for (let at = 0; at < columns.length; at++) squares += (values[at] * scales[columns[at]]) ** 2;
  const typicalLength = Math.sqrt(squares / size) || 1;
  return scales.map((scale) => scale / typicalLength);
}

/** The scaled parts, without those of scale 0 and numbered anew, followed by the dense columns. */
function joinColumns(parts: SparseRows, scales: Float32Array, dense: Float32Array[]): SparseRows {
  let kept = 0;
  const renumbered = Int32Array.from(scales, (scale) => (scale > 0 ? kept++ : -1));
  const shared = (length: number): SharedArrayBuffer => new SharedArrayBuffer(4 * length);
  const most = parts.columns.length + parts.size * dense.length;
  const offsets = new Uint32Array(shared(parts.size + 1));
  const columns = new Uint32Array(shared(most));
  const values = new Float32Array(shared(most));
  for (let row = 0, length = 0; row < parts.size; row++) {
    for (let at = parts.offsets[row]; at < parts.offsets[row + 1]; at++) {
      if (scales[parts.columns[at]] === 0) continue;
      columns[length] = renumbered[parts.columns[at]];
      values[length++] = parts.values[at] * scales[parts.columns[at]];
    }
    for (let k = 0; k < dense.length; k++) {
      columns[length] = kept + k;
      values[length++] = dense[k][row];
    }
    offsets[row + 1] = length;
  }
  return { size: parts.size, width: kept + dense.length, offsets, columns, values };
}

/** Margins from word parts alone. A class's weight is passed to its stems, so that it can be folded. */
function partMargins(
  weights: Map<string, number>,
  bias: Float32Array,
  posts: Corpus,
): Float32Array {
  const folded = new Map(weights);
  for (const stem of wordClasses().keys()) {
    emitWordClasses(stem, (name, value) => {
      folded.set(STEM + stem, (folded.get(STEM + stem) ?? 0) + value * (weights.get(name) ?? 0));
    });
  }
  const classifier: LinearClassifier = {
    kind: 'linear',
    classes: 1,
    weights: Float32Array.from(folded.values()),
    bias,
  };
  return new FoldedScorer([...folded.keys()], classifier, posts.terms).score(posts.tokens);
}

/**
 * Word parts weighted by their rarity in the pool. With `prior`, also what Afterword knows from
 * elsewhere: classes of like words, and the scores of the shipped models.
 */
export function poolFeatures(pool: Corpus, { prior = true } = {}): PoolFeatures {
  const { names, rows: parts } = wordPartTable(
    pool,
    undefined,
    prior ? emitWordClasses : undefined,
  );
  const scales = scalesOf(names, parts);
  const models = prior ? PRIOR_MODELS : [];
  const priors = [...priorColumns(pool, models)];
  const standardisers = priors.map(standardiser);
  const standardised = priors.map((column, k) => column.map(standardisers[k]));

  return {
    rows: joinColumns(parts, scales, standardised),
    marginsIn(others, classifier) {
      const weights = marginsOf(classifier.weights);
      const kept = indices(names.length).filter((column) => scales[column] > 0);
      const named = new Map(
        kept.map((column, at) => [names[column], weights[at] * scales[column]]),
      );
      const margins = partMargins(named, marginsOf(classifier.bias), others);
      let k = 0;
      for (const column of priorColumns(others, models)) {
        const [weight, standardise] = [weights[kept.length + k], standardisers[k++]];
        for (let row = 0; row < others.size; row++)
          margins[row] += weight * standardise(column[row]);
      }
      return margins;
    },
  };
}
