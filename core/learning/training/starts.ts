/**
 * Starting from other models, by stacking: their scores become columns beside the post's own
 * features. A label that one of them shares starts out following it, before any training.
 */
import { meanOf } from '../evaluation/metrics.ts';
import { type FeatureTable, type Posts, tableOf } from '../features/table.ts';
import { emptyLinear, type LinearClassifier } from '../learners/classifier.ts';
import { indices } from '../learners/rows.ts';
import type { Model } from '../model/model.ts';
import { Scorer } from '../model/score.ts';

/** Scores are several times larger than a post's own features. */
export const START_SCALE = 0.3;
/** Says nothing of what two tasks have in common. */
export const CATCH_ALL = 'other';

export function startColumn(start: number, label: number): string {
  return `start:${start}:${label}`;
}

export function sharedLabels(model: Model, labels: string[]): string[] {
  const lowered = labels.map((label) => label.toLowerCase());
  return model.labels.filter((label) => label !== CATCH_ALL && lowered.includes(label));
}

/** Each model's scores for each post, less their mean, which has no bearing on probabilities. */
export function startTable(starts: Model[], posts: Posts): FeatureTable {
  const scores = starts.map((model) => new Scorer(model, posts.terms).scores(posts.tokens));
  const names = starts.flatMap(({ labels }, s) => labels.map((_, k) => startColumn(s, k)));
  return tableOf(
    posts.size,
    (row, emit) =>
      starts.forEach(({ labels: { length } }, s) => {
        const own = Array.from(scores[s].subarray(row * length, (row + 1) * length));
        own.forEach((score, k) => emit(startColumn(s, k), score - meanOf(own)));
      }),
    names,
  );
}

/** Weights that repeat the first of `starts` to share a label, for columns at `START_SCALE`. */
export function startingWeights(
  starts: Model[],
  labels: string[],
  names: string[],
  strength: number,
): LinearClassifier | undefined {
  const s = starts.findIndex((model) => sharedLabels(model, labels).length > 0);
  if (s < 0) return undefined;
  const theirs = starts[s].labels;
  const places = labels.map((label) => theirs.indexOf(label.toLowerCase()));
  const unmatched = indices(theirs.length).filter((place) => !places.includes(place));
  const prior = emptyLinear(names.length, labels.length);
  places.forEach((place, k) => {
    const followed = place >= 0 ? [place] : unmatched;
    for (const label of followed) {
      const column = names.lastIndexOf(startColumn(s, label));
      prior.weights[column * labels.length + k] = strength / (START_SCALE * followed.length);
    }
  });
  return prior;
}
