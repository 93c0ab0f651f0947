import { seededRandom, shuffle } from '../../random.ts';
import { emptyLinear, type LinearClassifier, scoreLinear, softmax } from './classifier.ts';
import type { Learner } from './learner.ts';
import { indices, type SparseRows, squaredLength } from './rows.ts';

/** Stops when the probabilities that the duals stand for are, on average, this near the model's. */
const TOLERANCE = 0.01;
const MOST_PASSES = 100;
/** The loss never curves more than this, so a step that allows for it cannot overshoot. */
const CURVATURE = 1 / 2;

function addRow(
  { classes, weights, bias }: LinearClassifier,
  { offsets, columns, values }: SparseRows,
  row: number,
  amounts: ArrayLike<number>,
): void {
  const end = offsets[row + 1];
  for (let k = 0; k < classes; k++) {
    const amount = amounts[k];
    bias[k] += amount;
    for (let at = offsets[row]; at < end; at++) {
      weights[columns[at] * classes + k] += amount * values[at];
    }
  }
}

/**
 * Multinomial logistic regression, also called maximum entropy, by stochastic dual coordinate
 * ascent (Shalev-Shwartz and Zhang 2013). The softmax of its scores gives probabilities.
 */
export const logisticRegression: Learner<LinearClassifier> = (examples, options = {}) => {
  const { rows, labels, classes, weights } = examples;
  const { cost = 1, seed = 1, prior, warm } = options;
  const classifier = prior ? structuredClone(prior) : emptyLinear(rows.width, classes);
  const duals = warm?.duals ?? new Float32Array(rows.size * classes);
  const order = indices(rows.size).filter((row) => (weights?.[row] ?? 1) > 0);
  for (const row of warm ? order : []) addRow(classifier, rows, row, duals.subarray(row * classes));

  const random = seededRandom(seed);
  const lengths = Float64Array.from(labels, (_, row) => squaredLength(rows, row) + 1);
  const probabilities = new Float64Array(classes);
  const change = new Float64Array(classes);
  for (let pass = 1, gap = Infinity; pass <= MOST_PASSES && gap > TOLERANCE; pass++) {
    gap = 0;
    for (const row of shuffle(order, random)) {
      const rowCost = cost * (weights?.[row] ?? 1);
      scoreLinear(classifier, rows, row, probabilities);
      softmax(probabilities, classes);
      const step = 1 / (1 + rowCost * lengths[row] * CURVATURE);
      for (let k = 0; k < classes; k++) {
        const error = (labels[row] === k ? 1 : 0) - probabilities[k];
        const shortfall = rowCost * error - duals[row * classes + k];
        gap += Math.abs(shortfall) / (2 * rowCost * order.length);
        change[k] = step * shortfall;
        duals[row * classes + k] += change[k];
      }
      addRow(classifier, rows, row, change);
    }
    if (warm) warm.passes++;
  }
  return classifier;
};
