import { allOf, term } from '../query.ts';
import type { Selection } from '../selection.ts';

export function predictedQuery(model: string, label: string): string {
  return term('predicted', `${model}=${label}`);
}

/** The first of Win and Aung's two layers. */
export const INFORMATIVE_QUERY = predictedQuery('informative', 'informative');

/** One cell of a model's confusion matrix. */
export function confusedPosts(model: string, truth: string, guess: string): Selection {
  return {
    query: allOf(term('tested', `${model}=${truth}`), term('guessed', `${model}=${guess}`)),
  };
}

/** The posts that a model got wrong in its test. */
export function mistakenPosts(model: string, labels: string[]): Selection {
  const missed = (label: string): string =>
    `${term('tested', `${model}=${label}`)} -${term('guessed', `${model}=${label}`)}`;
  return { query: labels.map(missed).join(' OR ') };
}

/** The tested posts whose probability of a label reached a threshold. */
export function postsAtThreshold(model: string, label: string, threshold: number): Selection {
  return { query: term('guessed', `${model}=${label}>=${threshold}`) };
}
