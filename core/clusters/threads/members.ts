import { createHash } from 'node:crypto';
import { scanPosts } from '../../case/scan-posts.ts';
import type { Reader, Sql } from '../../case/sql.ts';
import type { Job } from '../../jobs/job.ts';
import { mapTask } from '../../jobs/pool.ts';
import type { Card } from './cards.ts';
import { NO_THREAD } from './extend.ts';
import type { FoundThreads } from './find.ts';

export interface CaseThread extends Card {
  seqs: Uint32Array;
  /** Equal for threads with the same posts. */
  fingerprint: string;
}

/**
 * Gives each post that meets `where` its place in the threads found in a sample, whose texts have
 * the copy keys `sampledKeys`. The largest thread comes first.
 */
export function withMembers(
  reader: Reader,
  { found, sampledKeys, where }: { found: FoundThreads; sampledKeys: number[]; where?: Sql },
  job: Job,
): Promise<{ posts: number; threads: CaseThread[] }> {
  const sampled = new Map(sampledKeys.map((key, row) => [key, found.threadOf[row]]));
  return scanPosts(
    reader,
    { columns: ['copyKey'], where, feature: 'clusters', stage: 'Placing the posts in threads' },
    job,
    async ({ batches, posts, terms, workers }) => {
      const members = found.cards.map((): number[] => []);
      const task = { input: { sampled, reach: found.reach, terms }, workers };
      for await (const { seq, thread } of mapTask('clusters', 'placePosts', task, batches, job)) {
        for (let row = 0; row < seq.length; row++) {
          if (thread[row] !== NO_THREAD) members[thread[row]].push(seq[row]);
        }
      }
      const threads = found.cards.map((card, thread) => {
        const seqs = new Uint32Array(members[thread]);
        return { ...card, seqs, fingerprint: createHash('sha256').update(seqs).digest('hex') };
      });
      return { posts, threads: threads.sort((a, b) => b.seqs.length - a.seqs.length) };
    },
  );
}
