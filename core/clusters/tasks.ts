import { createHash } from 'node:crypto';
import type { Progress } from '../jobs/job.ts';
import type { Corpus, PostCorpus } from '../text/corpus.ts';
import { type Filtered, filterPosts, type FilterSettings } from './filter/tweet4act.ts';
import { firstOfEachCopy } from './near-copies.ts';
import type { Card } from './threads/cards.ts';
import { NO_THREAD } from './threads/extend.ts';
import { findThreads, type Sample, type ThreadSettings } from './threads/find.ts';

interface ThreadsInput {
  corpus: PostCorpus;
  sample: Sample & { copyKey: Float64Array };
  settings: ThreadSettings;
}

export interface CorpusThread extends Card {
  seqs: Uint32Array;
  /** Equal for threads with the same posts. */
  fingerprint: string;
}

/** Finds threads in the sample, and gives every post of the corpus its place in them. Largest first. */
export function threadsOf(
  { corpus, sample, settings }: ThreadsInput,
  progress: Progress,
): CorpusThread[] {
  const found = findThreads(sample, settings, progress);
  const sampled = new Map(Array.from(sample.copyKey, (key, row) => [key, found.threadOf[row]]));
  const firstOf = firstOfEachCopy(corpus.copyKey);
  const threadOf = new Int32Array(corpus.size);
  const unsampled = firstOf.filter((first, row) => {
    const thread = first === row ? sampled.get(corpus.copyKey[row]) : NO_THREAD;
    threadOf[row] = thread ?? NO_THREAD;
    return thread === undefined;
  });
  found.place(corpus, unsampled).forEach((thread, index) => (threadOf[unsampled[index]] = thread));

  const members = found.cards.map((): number[] => []);
  firstOf.forEach((first, row) => {
    if (threadOf[first] !== NO_THREAD) members[threadOf[first]].push(corpus.seq[row]);
  });
  return found.cards
    .map((card, thread) => {
      const seqs = Uint32Array.from(members[thread]).sort();
      return { ...card, seqs, fingerprint: createHash('sha256').update(seqs).digest('hex') };
    })
    .sort((a, b) => b.seqs.length - a.seqs.length);
}

export function filterOf(
  { corpus, settings }: { corpus: Corpus; settings: FilterSettings },
  progress: Progress,
): Filtered {
  return filterPosts(corpus, settings, progress);
}
