import { seededRandom, shuffle } from '../../random.ts';
import { emptyLinear, type LinearClassifier } from './classifier.ts';
import type { Examples, Learner, LearnerOptions } from './learner.ts';
import { type SparseRows, squaredLength } from './rows.ts';

/** LIBLINEAR's stopping rule for this solver: the spread of the projected gradient. */
const TOLERANCE = 0.1;
const MOST_PASSES = 200;

/** One class against the rest. The bias is the weight of a last, constant column. */
interface Problem {
  rows: SparseRows;
  signs: Int8Array;
  costs: Float64Array;
  plane: Float64Array;
  alphas: Float64Array;
}

function marginOf({ rows, plane }: Problem, row: number): number {
  const { offsets, columns, values } = rows;
  let sum = plane[rows.width];
  for (let at = offsets[row], end = offsets[row + 1]; at < end; at++) {
    sum += plane[columns[at]] * values[at];
  }
  return sum;
}

function addRow({ rows, plane }: Problem, row: number, amount: number): void {
  const { offsets, columns, values } = rows;
  plane[rows.width] += amount;
  for (let at = offsets[row], end = offsets[row + 1]; at < end; at++) {
    plane[columns[at]] += amount * values[at];
  }
}

/** Dual coordinate descent for the squared hinge loss (Hsieh et al. 2008). Returns its passes. */
function descend(problem: Problem, seed: number): number {
  const { rows, signs, costs, alphas } = problem;
  const random = seededRandom(seed);
  const order: number[] = [];
  const lengths = new Float64Array(rows.size);
  for (let row = 0; row < rows.size; row++) {
    if (costs[row] === 0) continue;
    order.push(row);
    lengths[row] = squaredLength(rows, row) + 1;
  }
  for (let pass = 1; pass < MOST_PASSES; pass++) {
    let highest = 0;
    let lowest = 0;
    for (const row of shuffle(order, random)) {
      const softness = 1 / (2 * costs[row]);
      const gradient = signs[row] * marginOf(problem, row) - 1 + softness * alphas[row];
      if (alphas[row] === 0 && gradient >= 0) continue;
      highest = Math.max(highest, gradient);
      lowest = Math.min(lowest, gradient);
      const alpha = Math.max(0, alphas[row] - gradient / (lengths[row] + softness));
      addRow(problem, row, signs[row] * (alpha - alphas[row]));
      alphas[row] = alpha;
    }
    if (highest - lowest <= TOLERANCE) return pass;
  }
  return MOST_PASSES;
}

function separate(examples: Examples, k: number, options: LearnerOptions): Float64Array {
  const { rows, labels, classes, weights } = examples;
  const { cost = 1, seed = 1, prior, warm } = options;
  const problem: Problem = {
    rows,
    signs: new Int8Array(rows.size),
    costs: new Float64Array(rows.size),
    plane: new Float64Array(rows.width + 1),
    alphas: new Float64Array(rows.size),
  };
  const { signs, costs, plane, alphas } = problem;
  if (prior) {
    for (let c = 0; c < rows.width; c++) plane[c] = prior.weights[c * classes + k];
    plane[rows.width] = prior.bias[k];
  }
  for (let row = 0; row < rows.size; row++) {
    signs[row] = labels[row] === k ? 1 : -1;
    costs[row] = cost * (weights?.[row] ?? 1);
    if (!warm || costs[row] === 0) continue;
    alphas[row] = Math.max(0, signs[row] * warm.duals[row * classes + k]);
    if (alphas[row] > 0) addRow(problem, row, signs[row] * alphas[row]);
  }
  const passes = descend(problem, seed);
  if (warm) {
    warm.passes += passes;
    alphas.forEach((alpha, row) => (warm.duals[row * classes + k] = signs[row] * alpha));
  }
  return plane;
}

/**
 * A linear classifier from a plane for each class against the rest, whose last entry is its bias.
 * Two classes need only the first one's plane.
 */
export function oneAgainstRest(
  { rows: { width }, classes }: Examples,
  planeOf: (k: number) => Float64Array,
): LinearClassifier {
  const classifier = emptyLinear(width, classes);
  const place = (plane: Float64Array, k: number, sign: number): void => {
    for (let c = 0; c < width; c++) classifier.weights[c * classes + k] = sign * plane[c];
    classifier.bias[k] = sign * plane[width];
  };
  const first = planeOf(0);
  place(first, 0, 1);
  if (classes === 2) place(first, 1, -1);
  else for (let k = 1; k < classes; k++) place(planeOf(k), k, 1);
  return classifier;
}

/** A linear support vector machine. Scores are margins. */
export const linearSvm: Learner<LinearClassifier> = (examples, options = {}) =>
  oneAgainstRest(examples, (k) => separate(examples, k, options));
