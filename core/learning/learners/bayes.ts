import { emptyLinear, type LinearClassifier } from './classifier.ts';
import { classTotals, type Learner } from './learner.ts';

/** Multinomial naive Bayes. It reads values as counts, so those below 0 are left out. */
export const naiveBayes: Learner<LinearClassifier> = (examples, { smoothing = 1 } = {}) => {
  const { rows, labels, classes, weights } = examples;
  const counts = new Float64Array(rows.width * classes);
  const totals = new Float64Array(classes);
  const seen = new Set<number>();
  for (let row = 0; row < rows.size; row++) {
    for (let at = rows.offsets[row]; at < rows.offsets[row + 1]; at++) {
      const amount = Math.max(0, rows.values[at]) * (weights?.[row] ?? 1);
      counts[rows.columns[at] * classes + labels[row]] += amount;
      totals[labels[row]] += amount;
      seen.add(rows.columns[at]);
    }
  }
  const typical = totals.reduce((a, b) => a + b) / rows.values.length || 1;
  // Values need not be whole counts, so smoothing is in units of the typical value.
  const added = smoothing * typical;
  const classifier = emptyLinear(rows.width, classes);
  classTotals(examples).forEach((total, k) => {
    classifier.bias[k] = Math.log(total + 1);
    for (const column of seen) {
      const share = (counts[column * classes + k] + added) / (totals[k] + added * seen.size);
      classifier.weights[column * classes + k] = Math.log(share);
    }
  });
  return classifier;
};
