import { randomUUID } from 'node:crypto';
import { BroadcastChannel } from 'node:worker_threads';
import type { Job } from '../jobs/job.ts';
import { streamTask } from '../jobs/pool.ts';
import type { Terms } from '../text/corpus.ts';
import type { Batch } from './intake/intake.ts';
import type { Tokenised } from './intake/tokenise.ts';

/** How many steps may wait for their tokens, so that neither worker is ever idle. */
const STEPS_AHEAD = 8;

function tablesWithPosts(step: object): Batch['tables'] | undefined {
  const tables = (step as { batch?: Batch }).batch?.tables;
  return tables?.imported_posts?.text ? tables : undefined;
}

/**
 * Passes on a reader's steps in their order, with the posts of each batch tokenised and their new
 * terms added. Tokenising takes as long as reading, so it has a worker of its own.
 */
export async function* withTokens<Step extends object>(
  steps: AsyncIterable<Step>,
  terms: Terms,
  job: Job,
): AsyncGenerator<Step> {
  const channel = new BroadcastChannel(randomUUID());
  const stop = new AbortController();
  const ownJob = { ...job, signal: AbortSignal.any([job.signal, stop.signal]) };
  const task = streamTask('archive', 'tokenise', { channel: channel.name, terms }, ownJob);
  const answers = task[Symbol.asyncIterator]();
  const listening = answers.next();
  // If reading fails first, nobody waits for this.
  listening.catch(() => undefined);

  const completed = async (step: Step): Promise<Step> => {
    const tables = tablesWithPosts(step);
    if (!tables) return step;
    const { posts, terms } = (await answers.next()).value as Tokenised;
    Object.assign(tables, { imported_posts: { ...tables.imported_posts, ...posts }, terms });
    return step;
  };
  const waiting: Step[] = [];
  try {
    for await (const step of steps) {
      await listening;
      const { text, retweet, voice } = tablesWithPosts(step)?.imported_posts ?? {};
      if (text) channel.postMessage({ text, retweet, voice });
      if (waiting.push(step) > STEPS_AHEAD) yield await completed(waiting.shift() as Step);
    }
    for (const step of waiting) yield await completed(step);
    await listening;
    channel.postMessage(null);
    await answers.next();
  } finally {
    stop.abort();
    channel.close();
  }
}
