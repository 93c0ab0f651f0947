import { latestResult, revisionOf } from '../../case/results.ts';
import { type Reader, sql } from '../../case/sql.ts';
import type { Card } from './cards.ts';
import { type StoredThread, type ThreadOptions, type ThreadRun, THREADS } from './run.ts';

/** A thread as it stands among the posts in play. */
export interface Thread extends StoredThread {
  posts: number;
  /** Posts that are not exact copies of each other. */
  distinct: number;
  /** Different authors or, where they are unknown, different texts that are not retweets. */
  voices: number;
  start: number | null;
  end: number | null;
}

export interface ThreadSet {
  options: ThreadOptions;
  /** How many posts were clustered. */
  posts: number;
  stale: boolean;
  /** Largest first. */
  threads: Thread[];
}

/** The threads last found for a query, if any were looked for. */
export async function threadSet(reader: Reader, query = ''): Promise<ThreadSet | undefined> {
  const run = await latestResult<ThreadOptions, ThreadRun>(reader, THREADS, query.trim());
  if (!run) return undefined;
  const cards = new Map(run.value.threads.map((thread) => [thread.id, thread]));
  const sizes = await reader.all<Omit<Thread, keyof Card>>(sql`
    SELECT thread AS id, count(*) AS posts, count(DISTINCT copy_key) AS "distinct",
      count(DISTINCT voice) AS voices, min(time) AS start, max(time) AS "end"
    FROM thread_posts JOIN posts USING (seq)
    WHERE thread IN (SELECT unnest(${[...cards.keys()]}))
    GROUP BY thread ORDER BY posts DESC, thread`);
  return {
    options: run.options,
    posts: run.value.posts,
    stale: run.revision !== (await revisionOf(reader)),
    threads: sizes.map((size) => ({ ...(cards.get(size.id) as StoredThread), ...size })),
  };
}

/** The queries for which threads have been found. The empty one stands for all posts. */
export async function threadQueries(reader: Reader): Promise<string[]> {
  const rows = await reader.all<{ name: string }>(
    sql`SELECT name FROM results WHERE kind = ${THREADS} GROUP BY name ORDER BY min(id)`,
  );
  return rows.map(({ name }) => name);
}
