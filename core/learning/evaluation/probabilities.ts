/** How good a model's probabilities are, judged on held-out posts. */
import type { ThresholdPoint, ReliabilityBin } from '../../present/models/figures.ts';
import { softmax, winners } from '../learners/classifier.ts';
import { indices } from '../learners/rows.ts';
import { meanOf } from './metrics.ts';

const SHARPNESS_RANGE = [0.01, 50];
const SEARCH_STEPS = 40;
const THRESHOLDS = 50;
const BINS = 10;

export function calibrated(scores: Float32Array, classes: number, sharpness: number): Float32Array {
  return softmax(
    scores.map((score) => sharpness * score),
    classes,
  );
}

/**
 * The factor on the scores that makes their softmax most likely (temperature scaling, Guo et al.
 * 2017). As in Platt (1999), labels are trusted a little less than fully, so a small set that is
 * classified without error does not lead to certainty.
 */
export function fitSharpness(scores: Float32Array, truth: number[], classes: number): number {
  const doubt = classes / (truth.length + classes);
  const slopeAt = (sharpness: number): number =>
    calibrated(scores, classes, sharpness).reduce((slope, probability, at) => {
      const isTrue = truth[Math.floor(at / classes)] === at % classes;
      const target = (isTrue ? 1 - doubt : 0) + doubt / classes;
      return slope + (probability - target) * scores[at];
    }, 0);
  let [low, high] = SHARPNESS_RANGE;
  for (let step = 0; step < SEARCH_STEPS; step++) {
    const middle = Math.sqrt(low * high);
    if (slopeAt(middle) > 0) high = middle;
    else low = middle;
  }
  return low;
}

export function precisionRecall(
  probabilities: Float32Array,
  truth: number[],
  label: number,
): ThresholdPoint[] {
  const classes = probabilities.length / truth.length;
  const relevant = truth.filter((k) => k === label).length;
  return indices(THRESHOLDS).flatMap((step) => {
    const threshold = step / THRESHOLDS;
    const least = Math.fround(threshold);
    const found = truth.filter((_, row) => probabilities[row * classes + label] >= least);
    const right = found.filter((k) => k === label).length;
    if (right === 0) return [];
    const posts = found.length;
    return [{ threshold, precision: right / posts, recall: right / relevant, posts }];
  });
}

export function reliability(probabilities: Float32Array, truth: number[]): ReliabilityBin[] {
  const classes = probabilities.length / truth.length;
  const guesses = Array.from(winners(probabilities, classes), (k, row) => ({
    claimed: probabilities[row * classes + k],
    right: Number(k === truth[row]),
  }));
  return indices(BINS)
    .map((bin) => guesses.filter(({ claimed }) => Math.ceil(claimed * BINS) === bin + 1))
    .filter((members) => members.length > 0)
    .map((members) => ({
      claimed: meanOf(members.map(({ claimed }) => claimed)),
      right: meanOf(members.map(({ right }) => right)),
      posts: members.length,
    }));
}
