import type { Progress } from '../jobs/job.ts';
import { move } from '../jobs/moved.ts';
import type { PostCorpus } from '../text/corpus.ts';
import type { AnyTerms } from '../text/terms.ts';
import { NO_THREAD, placer, type Reach } from './threads/extend.ts';
import {
  findThreads,
  type FoundThreads,
  type Sample,
  type ThreadSettings,
} from './threads/find.ts';
import { allRows } from './vectors.ts';

export { chooseMedoids, keepNearest, measurePosts } from './filter/tweet4act.ts';

export function threadsOf(
  { sample, settings }: { sample: Sample; settings: ThreadSettings },
  progress: Progress,
): FoundThreads {
  return findThreads(sample, settings, progress);
}

/** Gives each post its thread: that of its text in the sample, or else the one that it would join. */
export function placePosts(input: {
  /** By copy key. */
  sampled: Map<number, number>;
  reach: Reach;
  terms: AnyTerms;
}): (posts: Pick<PostCorpus, 'seq' | 'tokens' | 'copyKey'>) => {
  seq: Uint32Array;
  thread: Int32Array;
} {
  const place = placer(input.reach, input.terms);
  return ({ seq, tokens, copyKey }) => {
    const thread = new Int32Array(seq.length);
    const unsampled = allRows(seq.length).filter((row) => {
      const ofText = input.sampled.get(copyKey[row]);
      thread[row] = ofText ?? NO_THREAD;
      return ofText === undefined;
    });
    place(tokens, unsampled).forEach((joined, index) => (thread[unsampled[index]] = joined));
    return move({ seq, thread });
  };
}
