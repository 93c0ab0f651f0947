import { type Balance, isFoldable } from '../../present/models/choices.ts';
import { stratifiedOrder } from '../evaluation/folds.ts';
import { lemmatise } from '../features/lemmas.ts';
import { groupOf } from '../features/power.ts';
import { selectColumns } from '../features/selection.ts';
import { describePosts } from '../features/sets.ts';
import { type FeatureTable, joinTables } from '../features/table.ts';
import { wordPartTable } from '../features/word-parts.ts';
import { buildLexicon, type LexiconEntry, mergeLexicons } from '../knowledge/lexicon.ts';
import type { PastKnowledge } from '../knowledge/shipped.ts';
import { emitWordClasses } from '../knowledge/word-classes.ts';
import { LEARNER_BY_NAME } from '../learners/by-name.ts';
import { type Classifier, scoreRows, withoutScales } from '../learners/classifier.ts';
import {
  balanced,
  classTotals,
  type Examples,
  pickExamples,
  type WarmStart,
} from '../learners/learner.ts';
import { pickRows, scaleColumns, type SparseRows } from '../learners/rows.ts';
import type { Model, WordKnowledge } from '../model/model.ts';
import type { LabelledPosts } from './labelled.ts';
import { costOf, type Recipe, selectedCount } from './recipe.ts';
import {
  columnKinds,
  dropRare,
  largestValueScales,
  maskEventNames,
  wordPartScales,
} from './scaling.ts';
import { type Lessons, revisedLessons } from './self-training.ts';
import { START_SCALE, startingWeights, startTable } from './starts.ts';

/** What a trainer knows beyond the posts. */
export interface Basis {
  starts?: Model[];
  /** Needed for Win and Aung's features and for embeddings. */
  past?: PastKnowledge;
}

/** A classifier over the columns of a table of all the trainer's posts. */
export interface Fitted {
  table: FeatureTable;
  knowledge: WordKnowledge;
  classifier: Classifier;
}

export interface FitOptions {
  /** Rows that the transductive SVM and self-training may read without their labels. */
  unlabelled?: number[];
  warm?: WarmStart;
}

/** An SVM's margins are about half as large as the log-odds that a starting model gives. */
const MARGIN_PER_SCORE = 0.5;

const BALANCING: Record<Balance, number> = { weights: 1, half: 0.5, undersample: 0, none: 0 };

/** Trains on any subset of some labelled posts. Nothing is fitted to rows outside that subset. */
export class Trainer {
  readonly starts: Model[];
  private readonly knowledge: WordKnowledge;
  private readonly table: FeatureTable;
  private readonly kinds: Uint8Array;
  private readonly pastLexicons: LexiconEntry[][];

  constructor(
    readonly posts: LabelledPosts,
    readonly recipe: Recipe,
    { starts = [], past }: Basis = {},
  ) {
    this.starts = isFoldable(recipe) ? starts : [];
    this.pastLexicons = Object.values(past?.lexicons ?? {});
    this.knowledge = {};
    if (recipe.features === 'embeddings') this.knowledge = { vectors: past?.vectors };
    if (recipe.features === 'win-aung') {
      this.knowledge = { clusters: past?.clusters, lexicon: scoresOf(this.pastLexicons) };
    }
    this.table = isFoldable(recipe)
      ? this.stackedTable()
      : describePosts(recipe.features, posts.corpus, this.knowledge);
    this.kinds = columnKinds(this.table.names);
  }

  fit(train: number[], options: FitOptions = {}): Fitted {
    const { truth, weights } = this.posts;
    const first = this.fitOnce({ train, truth, weights }, options);
    if (!this.recipe.selfTraining) return first;
    const read = train.concat(options.unlabelled ?? []);
    return this.fitOnce(revisedLessons(this.posts, read, scoreFitted(first, read)), {});
  }

  private fitOnce(
    { train, truth, weights }: Lessons,
    { unlabelled = [], warm }: FitOptions,
  ): Fitted {
    const { recipe, posts } = this;
    const { learner, seed, positiveShare } = recipe;
    const { table, knowledge } = this.tableFor(train);
    const all = { rows: table.rows, labels: truth, classes: posts.labels.length, weights };
    const kept =
      recipe.balance === 'undersample' ? undersample(train, { ...posts, truth }, seed) : train;
    const raw = pickExamples(all, kept);
    const unread = pickRows(table.rows, learner === 'transductive' ? unlabelled : []);
    const scale = this.scalesFor(table.names, raw, unread, kept);
    const examples = { ...raw, rows: scaleColumns(raw.rows, scale) };
    const strength = learner === 'logistic' ? 1 : MARGIN_PER_SCORE;
    const classifier = LEARNER_BY_NAME[learner](balanced(examples, BALANCING[recipe.balance]), {
      cost: costOf(recipe, classTotals(raw)),
      prior: startingWeights(this.starts, posts.labels, table.names, strength),
      unlabelled: scaleColumns(unread, scale),
      seed,
      positiveShare,
      warm,
    });
    return { table, knowledge, classifier: withoutScales(classifier, scale) };
  }

  /** Word parts and word classes, and the starting models' scores. */
  private stackedTable(): FeatureTable {
    const { corpus } = this.posts;
    const table = wordPartTable(corpus, undefined, emitWordClasses);
    return this.starts.length > 0 ? joinTables(table, startTable(this.starts, corpus)) : table;
  }

  /** The lexicon is extended from the training rows, where the recipe names an informative label. */
  private tableFor(train: number[]): Omit<Fitted, 'classifier'> {
    const { recipe, posts, table } = this;
    if (recipe.features !== 'win-aung' || recipe.informative === undefined) {
      return { table, knowledge: this.knowledge };
    }
    const lemmatised = lemmatise(posts.corpus);
    const own = buildLexicon(
      train.map((row) => lemmatised[row]),
      train.map((row) => posts.labels[posts.truth[row]] === recipe.informative),
    );
    const knowledge = { ...this.knowledge, lexicon: scoresOf([...this.pastLexicons, own]) };
    return { table: describePosts(recipe.features, posts.corpus, knowledge), knowledge };
  }

  private scalesFor(
    names: string[],
    examples: Examples,
    unread: SparseRows,
    train: number[],
  ): Float32Array {
    const { features, groups } = this.recipe;
    const { events } = this.posts;
    const kinds = names === this.table.names ? this.kinds : columnKinds(names);
    const scale =
      features === 'afterword'
        ? wordPartScales(examples, kinds)
        : largestValueScales(examples.rows, unread);
    dropRare(examples.rows, kinds, this.recipe.fewestPosts, scale);
    if (events && features === 'afterword') {
      const eventOfRow = train.map((row) => events[row]);
      maskEventNames(examples.rows, eventOfRow, kinds, scale);
    }
    if (features === 'power' && groups) {
      names.forEach((name, column) => (scale[column] *= Number(groups.includes(groupOf(name)))));
    }
    const selected = selectedCount(this.recipe);
    if (selected > 0) selectColumns(examples, scale, selected);
    if (this.starts.length > 0) {
      names.forEach((name, column) => {
        if (name.startsWith('start:')) scale[column] = START_SCALE;
      });
    }
    return scale;
  }
}

export function scoreFitted({ table, classifier }: Fitted, rows: number[]): Float32Array {
  return scoreRows(classifier, pickRows(table.rows, rows));
}

function scoresOf(lexicons: LexiconEntry[][]): WordKnowledge['lexicon'] {
  return mergeLexicons(lexicons).map(({ term, score }) => [term, score]);
}

/** As many rows of each class as the rarest has, as Power et al. did. */
function undersample(train: number[], { truth, labels }: LabelledPosts, seed: number): number[] {
  const totals = classTotals({ labels: train.map((row) => truth[row]), classes: labels.length });
  const room = totals.map(() => Math.min(...totals.filter((total) => total > 0)));
  return stratifiedOrder(train, truth, seed).filter((row) => room[truth[row]]-- > 0);
}
