import type { ClassScores, Metrics, Spread } from '../../present/models/figures.ts';

export type { Metrics };

export function sumOf(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0);
}

function ratio(part: number, whole: number): number {
  return whole > 0 ? part / whole : 0;
}

export function meanOf(values: readonly number[]): number {
  return ratio(sumOf(values), values.length);
}

export function spreadOf(values: readonly number[]): Spread {
  const mean = meanOf(values);
  const squares = sumOf(values.map((value) => (value - mean) ** 2));
  return { mean, deviation: Math.sqrt(ratio(squares, values.length - 1)) };
}

export function measure(
  truth: ArrayLike<number>,
  predicted: ArrayLike<number>,
  classCount: number,
): Metrics {
  const zeros = (): number[] => new Array<number>(classCount).fill(0);
  const confusion = zeros().map(zeros);
  for (let row = 0; row < truth.length; row++) confusion[truth[row]][predicted[row]]++;
  const classes = confusion.map((counts, k): ClassScores => {
    const support = sumOf(counts);
    const called = sumOf(confusion.map((other) => other[k]));
    return {
      precision: ratio(counts[k], called),
      recall: ratio(counts[k], support),
      f1: ratio(2 * counts[k], support + called),
      support,
    };
  });
  const present = classes.filter(({ support }) => support > 0);
  const weighted = (score: keyof ClassScores): number =>
    ratio(sumOf(present.map((scores) => scores[score] * scores.support)), truth.length);
  return {
    accuracy: weighted('recall'),
    balancedAccuracy: meanOf(present.map(({ recall }) => recall)),
    macroF1: meanOf(present.map(({ f1 }) => f1)),
    weightedF1: weighted('f1'),
    weightedPrecision: weighted('precision'),
    classes,
    confusion,
  };
}
