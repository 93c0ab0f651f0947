import { sum } from 'd3-array';
import type { Classifier, LinearClassifier } from './classifier.ts';
import { pickRows, type SparseRows } from './rows.ts';

export interface Examples {
  rows: SparseRows;
  /** Each row's class, from 0 up to `classes`. */
  labels: ArrayLike<number>;
  classes: number;
  /** How much each row counts. The default is 1. */
  weights?: ArrayLike<number>;
}

/** A learner ignores the options that mean nothing to it. */
export interface LearnerOptions {
  seed?: number;
  /** C: how much a training error costs against large weights. The default is 1. */
  cost?: number;
  /** The SVM and logistic regression keep their weights near these, and otherwise near 0. */
  prior?: LinearClassifier;
  /** Where those two start from, and leave their result. */
  warm?: WarmStart;
  /** What naive Bayes adds to each count. The default is 1, Laplace's rule. */
  smoothing?: number;
  /** The rows without labels that the transductive SVM also learns from. */
  unlabelled?: SparseRows;
  /** The share of those that it takes to be of the first of two classes. */
  positiveShare?: number;
}

/** A solver's state. Starting from an earlier one reaches the same classifier in fewer passes. */
export interface WarmStart {
  /** Row `i` adds `duals[i * classes + k]` times itself to the weights of class `k`. */
  duals: Float32Array;
  passes: number;
}

export type Learner<Result extends Classifier = Classifier> = (
  examples: Examples,
  options?: LearnerOptions,
) => Result;

export function pickExamples(examples: Examples, picked: readonly number[]): Examples {
  const { rows, labels, classes, weights } = examples;
  return {
    rows: pickRows(rows, picked),
    labels: picked.map((row) => labels[row]),
    classes,
    weights: weights && picked.map((row) => weights[row]),
  };
}

/** The weight of the rows in each class: their number, where rows have no weights. */
export function classTotals({ labels, classes, weights }: Omit<Examples, 'rows'>): number[] {
  const totals = new Array<number>(classes).fill(0);
  for (let row = 0; row < labels.length; row++) totals[labels[row]] += weights?.[row] ?? 1;
  return totals;
}

/**
 * Weights the rows so that every class counts the same (Akbani et al. 2004). A `strength` between
 * 0 and 1 goes only part of the way.
 */
export function balanced(examples: Examples, strength = 1): Examples {
  const totals = classTotals(examples);
  const factors = totals.map((total) => (total > 0 ? total ** -strength : 0));
  const level = sum(totals) / sum(totals.map((total, k) => total * factors[k]));
  const weights = Float32Array.from(
    examples.labels,
    (label, row) => (examples.weights?.[row] ?? 1) * factors[label] * level,
  );
  return { ...examples, weights };
}
