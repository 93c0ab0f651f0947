import { mean } from 'd3-array';
import type { Job } from '../../jobs/job.ts';
import { PARALLEL_WORKERS, runTask } from '../../jobs/pool.ts';
import type { Pass, PassInput } from '../watch/pass.ts';

/** The timeline and the shares are worked out side by side. */
export const FIRST_TASKS = 2;
/** Fewer posts than this do not repay the start of another worker. */
const POSTS_A_SHARE = 50_000;
/** Each share reads every post and has tables as long as the vocabulary. */
const MOST_SHARES = 4;

/** Jobs for `count` tasks that run side by side, and report their progress as one. */
function jobsWithin(job: Job, count: number): Job[] {
  const fractions = new Array<number>(count).fill(0);
  return fractions.map((_, index) => ({
    signal: job.signal,
    progress: (stage, fraction = 0) => {
      fractions[index] = fraction;
      job.progress(stage, mean(fractions));
    },
  }));
}

/** Watches every unigram and bigram, a share in each worker, and merges the bursts into incidents. */
export async function replayEverything(input: PassInput, job: Job): Promise<Pass> {
  const { posts, outages, background } = input;
  const { tokens, terms } = posts;
  job.progress('Replaying the archive');
  const timing = runTask('bursts', 'sharedTimeline', { posts, outages }, job);
  const count = Math.min(PARALLEL_WORKERS, MOST_SHARES, 1 + Math.floor(posts.size / POSTS_A_SHARE));
  const dealing = runTask('bursts', 'shareTerms', { tokens, terms, count }, job);
  const [timeline, { subjects, shares }] = await Promise.all([timing, dealing]);

  const jobs = jobsWithin(job, count);
  const common = { tokens, terms, subjects, timeline, background };
  const watching = shares.map((share, index) =>
    runTask('bursts', 'watchShare', { ...common, share }, jobs[index]),
  );
  const bursts = (await Promise.all(watching)).flat();

  job.progress('Merging bursts into incidents');
  return runTask('bursts', 'replayIncidents', { bursts, posts, subjects, timeline }, job);
}
