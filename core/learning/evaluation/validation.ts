import type { Progress } from '../../jobs/job.ts';
import { winners } from '../learners/classifier.ts';
import { indices } from '../learners/rows.ts';
import { type LabelledPosts, labelledRows, UNLABELLED } from '../training/labelled.ts';
import { scoreFitted, type Trainer } from '../training/trainer.ts';
import { type Fold, FOLDS, stratifiedFolds } from './folds.ts';
import type { Metrics } from '../../present/models/figures.ts';
import { measure } from './metrics.ts';

/** Scores for posts, each from a model that was trained without it. */
export interface HeldOut {
  rows: number[];
  truth: number[];
  /** Row `rows[i]`'s score for class `k` is at `i * classes + k`. */
  scores: Float32Array;
  metrics: Metrics;
  byFold: Metrics[];
}

/** Ten stratified folds of the labelled rows. Only labels given to the post itself are tested. */
export function foldsOf(
  posts: LabelledPosts,
  seed: number,
  { count = FOLDS, among = labelledRows(posts) } = {},
): Fold[] {
  const { truth, together, spread } = posts;
  const scored = among.filter((row) => !spread?.[row]);
  const groupOf = (row: number): number => together?.[row] ?? row;
  const taught = among.filter((row) => spread?.[row]);
  const labels = scored.map((row) => truth[row]);
  return stratifiedFolds(labels, count, seed, scored.map(groupOf)).map((fold) => {
    const test = fold.test.map((place) => scored[place]);
    const tested = new Set(test.map(groupOf));
    const train = fold.train.map((place) => scored[place]);
    return { train: train.concat(taught.filter((row) => !tested.has(groupOf(row)))), test };
  });
}

export function unlabelledRows({ truth }: LabelledPosts): number[] {
  return indices(truth.length).filter((row) => truth[row] === UNLABELLED);
}

function metricsOf(posts: LabelledPosts, rows: number[], scores: Float32Array): Metrics {
  const classes = posts.labels.length;
  const truth = rows.map((row) => posts.truth[row]);
  return measure(truth, winners(scores, classes), classes);
}

export function validate(trainer: Trainer, folds: Fold[], progress?: Progress): HeldOut {
  const { posts } = trainer;
  const unlabelled = unlabelledRows(posts);
  const parts = folds.map(({ train, test }, index) => {
    progress?.('Testing on held-out posts', index / folds.length);
    return scoreFitted(trainer.fit(train, { unlabelled }), test);
  });
  const rows = folds.flatMap(({ test }) => test);
  const scores = Float32Array.from(parts.flatMap((part) => Array.from(part)));
  return {
    rows,
    truth: rows.map((row) => posts.truth[row]),
    scores,
    metrics: metricsOf(posts, rows, scores),
    byFold: parts.map((part, index) => metricsOf(posts, folds[index].test, part)),
  };
}

/** Trains on one side of a split and tests on the other. */
export function testSplit(trainer: Trainer, fold: Fold): Metrics {
  return validate(trainer, [fold]).metrics;
}
