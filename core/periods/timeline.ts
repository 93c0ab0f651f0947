import { PERIODS } from '../present/labels/periods.ts';

const CLASSES = PERIODS.length;
const MOST_STRETCHES = 200;

// Chosen on the development events in scripts/periods.
const LEAST_POSTS_A_STRETCH = 5;
/** How many stretches on each side count towards the mix. */
const REACH = 4;
const ITERATIONS = 4;
/** Added to each period of a mix, so that a handful of posts cannot settle it. */
const IMAGINED_POSTS = 3;
/** Added to each period's share, so that plain words can always outweigh the time. */
const LEAST_SHARE = 0.05;

/** The dated rows in order of time, cut into stretches of equal numbers of posts. */
function stretchesOf(time: Float64Array): Uint32Array[] {
  const dated = new Uint32Array(time.length)
    .map((_, row) => row)
    .filter((row) => !Number.isNaN(time[row]));
  dated.sort((a, b) => time[a] - time[b]);
  const posts = Math.max(LEAST_POSTS_A_STRETCH, Math.ceil(dated.length / MOST_STRETCHES));
  return Array.from({ length: Math.ceil(dated.length / posts) }, (_, stretch) =>
    dated.subarray(stretch * posts, (stretch + 1) * posts),
  );
}

/** Writes the rows' probabilities under a prior, and returns their sums. */
function applyPrior(
  byText: Float32Array,
  rows: Uint32Array,
  prior: number[],
  into: Float32Array,
): number[] {
  const sums = prior.map(() => 0);
  for (const row of rows) {
    const start = row * CLASSES;
    let total = 0;
    for (let k = 0; k < CLASSES; k++) total += byText[start + k] * prior[k];
    for (let k = 0; k < CLASSES; k++) {
      sums[k] += into[start + k] = (byText[start + k] * prior[k]) / total;
    }
  }
  return sums;
}

/** The mix of periods in and around a stretch, where nearer stretches count for more. */
function mixAround(sums: number[][], stretch: number): number[] {
  const mix = PERIODS.map(() => 0);
  for (let step = -REACH; step <= REACH; step++) {
    const weight = 1 - Math.abs(step) / (REACH + 1);
    sums[stretch + step]?.forEach((sum, k) => (mix[k] += weight * sum));
  }
  const total = mix.reduce((a, b) => a + b);
  return mix.map((sum) => (sum + IMAGINED_POSTS) / total + LEAST_SHARE);
}

/**
 * Weighs each post's words against what others were saying at the time. The mix of periods at each
 * time is the prior, estimated by expectation maximisation (Saerens, Latinne and Decaestecker,
 * 2002). An undated post keeps the probabilities of its words.
 */
export function withTimeline(byText: Float32Array, time: Float64Array): Float32Array {
  const stretches = stretchesOf(time);
  const probabilities = byText.slice();
  let priors = stretches.map(() => PERIODS.map(() => 1));
  for (let iteration = 0; iteration <= ITERATIONS; iteration++) {
    const sums = stretches.map((rows, at) => applyPrior(byText, rows, priors[at], probabilities));
    priors = stretches.map((_, at) => mixAround(sums, at));
  }
  return probabilities;
}
