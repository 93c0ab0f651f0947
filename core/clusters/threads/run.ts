import { IANAZone } from 'luxon';
import { z } from 'zod';
import type { Case } from '../../case/case.ts';
import { revisionOf, saveResult } from '../../case/results.ts';
import { displayZone, readSetting } from '../../case/settings.ts';
import { type Reader, sql, type Sql } from '../../case/sql.ts';
import type { Transaction } from '../../case/transaction.ts';
import type { Job } from '../../jobs/job.ts';
import { runTask } from '../../jobs/pool.ts';
import { DAY, MINUTE } from '../../present/format.ts';
import { selectionSql } from '../../search/selection.ts';
import { distinctSample } from '../sample.ts';
import type { Card } from './cards.ts';
import { type CaseThread, withMembers } from './members.ts';
import { DEFAULT_BOILERPLATE } from './normalise.ts';

export const THREADS = 'threads';
export const BOILERPLATE_SETTING = 'boilerplate';
/** About the size of Relevancer's own collection. Posts beyond it join the threads found in it. */
export const CLUSTERED_POSTS = 50_000;

export const threadOptionsSchema = z.object({
  /** The posts to cluster. Threads found for different queries are kept apart. */
  query: z.string().trim().default(''),
  keep: z.enum(['trimmed', 'relevancer', 'all']).default('trimmed'),
  wanted: z.int().min(1).default(200),
  boilerplate: z.array(z.string()).optional(),
  /** The zone in which days begin and end. */
  zone: z.string().optional(),
  seed: z.int().default(1),
});
export type ThreadOptions = Required<z.output<typeof threadOptionsSchema>>;

/** `nearest` and `farthest` are posts' `seq`s. */
export interface StoredThread extends Card {
  id: number;
}

export interface ThreadRun {
  posts: number;
  /** How many of them are in a thread. */
  covered: number;
  threads: StoredThread[];
}

interface SampledPost {
  seq: number;
  text: string;
  time: number | null;
  copyKey: number;
  copies: number;
}

export async function boilerplateOf(reader: Reader): Promise<string[]> {
  return (await readSetting<string[]>(reader, BOILERPLATE_SETTING)) ?? DEFAULT_BOILERPLATE;
}

function samplePosts(reader: Reader, where: Sql, signal: AbortSignal): Promise<SampledPost[]> {
  return reader.all<SampledPost>(
    sql`SELECT seq, text, time, copy_key AS copyKey, copies
        FROM posts JOIN (${distinctSample(where, CLUSTERED_POSTS)}) USING (seq) ORDER BY seq`,
    signal,
  );
}

/** Days are counted by the zone's offset at the start of the archive. */
function daysOf(posts: SampledPost[], zone: string): Float64Array {
  const start = posts.find(({ time }) => time !== null)?.time ?? 0;
  const offset = IANAZone.create(zone).offset(start) * MINUTE;
  return Float64Array.from(posts, ({ time }) => Math.floor(((time ?? NaN) + offset) / DAY));
}

/** A thread that has been found before keeps its id, and with it the analyst's decisions. */
async function storeThreads(transaction: Transaction, found: CaseThread[]): Promise<number[]> {
  const known = await transaction.all<{ id: number; fingerprint: string }>(sql`FROM threads`);
  const ids = new Map(known.map(({ id, fingerprint }) => [fingerprint, id]));
  const fresh = found.filter(({ fingerprint }) => !ids.has(fingerprint));
  const freshIds = Int32Array.from(fresh, (_, index) => known.length + index + 1);
  const rows = fresh.reduce((sum, { seqs }) => sum + seqs.length, 0);
  const members = { thread: new Int32Array(rows), seq: new Uint32Array(rows) };
  let row = 0;
  fresh.forEach(({ fingerprint, seqs }, index) => {
    ids.set(fingerprint, freshIds[index]);
    members.seq.set(seqs, row);
    members.thread.fill(freshIds[index], row, (row += seqs.length));
  });
  await transaction.append('threads', {
    id: freshIds,
    fingerprint: fresh.map(({ fingerprint }) => fingerprint),
  });
  await transaction.append('thread_posts', members);
  return found.map(({ fingerprint }) => ids.get(fingerprint) as number);
}

export async function clusterCase(
  theCase: Case,
  given: z.input<typeof threadOptionsSchema>,
  job: Job,
): Promise<ThreadRun> {
  const options: ThreadOptions = {
    ...threadOptionsSchema.parse(given),
    boilerplate: given.boilerplate ?? (await boilerplateOf(theCase)),
    zone: given.zone ?? (await displayZone(theCase)),
  };
  job.progress('Reading the posts');
  const revision = await revisionOf(theCase);
  const where = await selectionSql(theCase, options);
  const posts = await samplePosts(theCase, where, job.signal);
  const sample = {
    texts: posts.map(({ text }) => text),
    copies: Uint32Array.from(posts, ({ copies }) => copies),
    day: daysOf(posts, options.zone),
  };
  const inSample = await runTask('clusters', 'threadsOf', { sample, settings: options }, job);
  const sampledKeys = posts.map(({ copyKey }) => copyKey);
  const placed = await withMembers(theCase, { found: inSample, sampledKeys, where }, job);
  const found = placed.threads;

  const seqsOf = (rows: number[]): number[] => rows.map((row) => posts[row].seq);
  const save = async (transaction: Transaction): Promise<ThreadRun> => {
    const ids = await storeThreads(transaction, found);
    const value = {
      posts: placed.posts,
      covered: found.reduce((sum, { seqs }) => sum + seqs.length, 0),
      threads: found.map(({ terms, cohesion, nearest, farthest }, index) => ({
        id: ids[index],
        terms,
        cohesion,
        nearest: seqsOf(nearest),
        farthest: seqsOf(farthest),
      })),
    };
    await saveResult(transaction, { kind: THREADS, name: options.query, options, value, revision });
    return value;
  };
  return theCase.write(THREADS, { ...options, threads: found.length }, save, job.signal);
}
