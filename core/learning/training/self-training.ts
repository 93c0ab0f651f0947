import { winners } from '../learners/classifier.ts';
import { type LabelledPosts, UNLABELLED } from './labelled.ts';

// In SVM margins. These were chosen on development events; see docs/models.md.
const SURE_LEAD = 0.6;
const CONTRADICTING_LEAD = 0.6;
const GUESSED_WEIGHT = 0.3;
const CONTRADICTED_WEIGHT = 0.1;

export type Lessons = Pick<LabelledPosts, 'truth' | 'weights'> & { train: number[] };

/**
 * What a second model learns from, given a first one's `scores` for `rows`: the unlabelled posts
 * that it was sure of take its labels, and labels that it strongly contradicts count for little.
 */
export function revisedLessons(
  posts: LabelledPosts,
  rows: number[],
  scores: Float32Array,
): Lessons {
  const classes = posts.labels.length;
  const truth = [...posts.truth];
  const weights = truth.map((_, row) => posts.weights?.[row] ?? 1);
  winners(scores, classes).forEach((guess, at) => {
    const row = rows[at];
    const own = Array.from(scores.subarray(at * classes, (at + 1) * classes));
    if (truth[row] !== UNLABELLED) {
      if (own[guess] - own[truth[row]] > CONTRADICTING_LEAD) weights[row] *= CONTRADICTED_WEIGHT;
    } else if (own[guess] - Math.max(...own.toSpliced(guess, 1)) > SURE_LEAD) {
      truth[row] = guess;
      weights[row] = GUESSED_WEIGHT;
    }
  });
  return { truth, weights, train: rows.filter((row) => truth[row] !== UNLABELLED) };
}
