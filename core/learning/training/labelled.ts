import type { Corpus } from '../../text/corpus.ts';
import { indices } from '../learners/rows.ts';

export const UNLABELLED = -1;

/** Posts to learn from and to be tested on. Each list has one item for each post of the corpus. */
export interface LabelledPosts {
  corpus: Corpus;
  labels: string[];
  /** The place of each post's label in `labels`, or `UNLABELLED`. */
  truth: number[];
  /** Posts with the same number are near-copies, and stay on one side of every split. */
  together?: ArrayLike<number>;
  /** Labels that were spread over a thread: learned from, and never scored. */
  spread?: boolean[];
  /** Where the posts come from several events, what is peculiar to one is masked in training. */
  events?: string[];
  weights?: number[];
}

export function labelledRows({ truth }: LabelledPosts): number[] {
  return indices(truth.length).filter((row) => truth[row] !== UNLABELLED);
}

/** The rows whose labels were given to the post itself. */
export function scoredRows(posts: LabelledPosts): number[] {
  return labelledRows(posts).filter((row) => !posts.spread?.[row]);
}
