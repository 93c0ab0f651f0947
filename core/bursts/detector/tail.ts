import { gammaln } from 'simple-statistics';

const wholeLogGammas = new Float64Array(4096).fill(NaN);

/** Counts are small whole numbers, and so is the shape that most tests use. */
function logGamma(value: number): number {
  if (value >= wholeLogGammas.length || !Number.isInteger(value)) return gammaln(value);
  if (Number.isNaN(wholeLogGammas[value])) wholeLogGammas[value] = gammaln(value);
  return wholeLogGammas[value];
}

/**
 * −log10 of the chance of at least `count`, where counts are negative binomial with this mean and
 * the variance mean + mean² / shape. For a count above the mean.
 *
 * The ratio of successive probabilities moves steadily towards q, so a geometric series bounds the
 * tail. The bound errs towards calm, and is tight where alerts are raised.
 */
export function surpriseOf(count: number, mean: number, shape: number): number {
  const q = mean / (mean + shape);
  const logWays = logGamma(count + shape) - logGamma(shape) - logGamma(count + 1);
  const logProbability = logWays + count * Math.log(q) + shape * Math.log1p(-q);
  const ratio = q * Math.max(1, (count + shape) / (count + 1));
  return Math.max(0, (Math.log1p(-ratio) - logProbability) / Math.LN10);
}

/**
 * A quick test that `surpriseOf` could reach `surprise`. A Poisson count is more surprising than
 * an overdispersed one, and its tail is close to exp(−(count − mean)² / 2 mean) or above it.
 */
export function couldSurprise(count: number, mean: number, surprise: number): boolean {
  return (count - mean) ** 2 >= mean * Math.LN10 * surprise;
}
