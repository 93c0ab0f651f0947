import { indices } from '../learning/learners/rows.ts';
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

const UNDATED = 255;

/** Cuts the dated posts, in order of time, into stretches of equal size. Equal times stay together. */
function stretchesOf(time: Float64Array): { count: number; stretchOf: Uint8Array } {
  // NaN sorts last.
  const sorted = time.toSorted();
  const dated = sorted.findLastIndex((moment) => !Number.isNaN(moment)) + 1;
  const posts = Math.max(LEAST_POSTS_A_STRETCH, Math.ceil(dated / MOST_STRETCHES));
  const everyStart = indices(Math.ceil(dated / posts)).map((stretch) => sorted[stretch * posts]);
  const starts = [...new Set(everyStart)];
  const stretchOf = new Uint8Array(time.length).fill(UNDATED);
  for (let row = 0, stretch = 0; row < time.length; row++) {
    if (Number.isNaN(time[row])) continue;
    // Neighbouring rows are usually near in time, so these take few steps.
    while (starts[stretch] > time[row]) stretch--;
    while (stretch + 1 < starts.length && starts[stretch + 1] <= time[row]) stretch++;
    stretchOf[row] = stretch;
  }
  return { count: starts.length, stretchOf };
}

/** Writes the dated posts' probabilities under their stretch's prior, and returns each stretch's sums. */
function applyPriors(
  byText: Float32Array,
  stretchOf: Uint8Array,
  priors: number[][],
  into: Float32Array,
): number[][] {
  const sums = priors.map((prior) => prior.map(() => 0));
  for (let row = 0; row < stretchOf.length; row++) {
    if (stretchOf[row] === UNDATED) continue;
    const prior = priors[stretchOf[row]];
    const start = row * CLASSES;
    let total = 0;
    for (let k = 0; k < CLASSES; k++) total += byText[start + k] * prior[k];
    for (let k = 0; k < CLASSES; k++) {
      sums[stretchOf[row]][k] += into[start + k] = (byText[start + k] * prior[k]) / total;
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
  const { count, stretchOf } = stretchesOf(time);
  const probabilities = byText.slice();
  let priors = indices(count).map(() => PERIODS.map(() => 1));
  for (let iteration = 0; iteration <= ITERATIONS; iteration++) {
    const sums = applyPriors(byText, stretchOf, priors, probabilities);
    priors = sums.map((_, at) => mixAround(sums, at));
  }
  return probabilities;
}
