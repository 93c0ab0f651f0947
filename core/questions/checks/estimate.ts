import { sum } from 'd3-array';
import type { CheckedShare } from '../../present/questions/checks.ts';

/** The posts to which the model gave one label. */
export interface Stratum {
  label: string;
  posts: number;
  /** The analyst's labels for those of them that were in the sample. */
  checked: string[];
}

const Z_95 = 1.959964;

/**
 * The mean and variance of how many of a stratum's posts truly have `label`. The unchecked posts
 * are beta-binomial, from a prior worth one post: half for the model's label (Jeffreys), and half
 * spread over the others.
 */
function trueCount(
  { posts, checked, label: predicted }: Stratum,
  label: string,
  labels: number,
): { mean: number; variance: number } {
  const prior = label === predicted ? 1 / 2 : 1 / 2 / (labels - 1);
  const seen = checked.filter((given) => given === label).length;
  const weight = checked.length + 1;
  const rate = (seen + prior) / weight;
  const unchecked = posts - checked.length;
  return {
    mean: seen + unchecked * rate,
    variance: (unchecked * rate * (1 - rate) * (weight + unchecked)) / (weight + 1),
  };
}

/** Wilson's interval, for the simple sample that would give this variance (Kish's effective size). */
function interval(share: number, variance: number): { low: number; high: number } {
  if (variance === 0) return { low: share, high: share };
  const size = (share * (1 - share)) / variance;
  const shrink = 1 + Z_95 ** 2 / size;
  const centre = (share + Z_95 ** 2 / (2 * size)) / shrink;
  const reach = (Z_95 * Math.sqrt(variance + Z_95 ** 2 / (4 * size ** 2))) / shrink;
  return { low: Math.max(0, centre - reach), high: Math.min(1, centre + reach) };
}

/** Shares corrected by a simple random sample, post-stratified by the model's label. */
export function correctShares(strata: Stratum[]): CheckedShare[] {
  const total = sum(strata, ({ posts }) => posts);
  return strata.map(({ label, posts }) => {
    const counts = strata.map((stratum) => trueCount(stratum, label, strata.length));
    const share = sum(counts, ({ mean }) => mean) / total;
    const variance = sum(counts, (count) => count.variance) / total ** 2;
    return { label, modelShare: posts / total, share, ...interval(share, variance) };
  });
}
