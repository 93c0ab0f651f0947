import type { Case } from '../../case/case.ts';
import { EXACT_TIME } from '../../case/corpus.ts';
import { revisionOf } from '../../case/results.ts';
import { type Reader, sql } from '../../case/sql.ts';
import { distinctSample } from '../../clusters/sample.ts';
import { CLUSTERED_POSTS } from '../../clusters/threads/run.ts';
import { quietJob } from '../../jobs/job.ts';
import { runTask } from '../../jobs/pool.ts';
import { listTasks } from '../definitions.ts';
import type { PoolRows } from '../learn/features/pool.ts';

/** The distinct texts that the queue chooses from and learns on: all of them, in most cases. */
export interface PoolTexts {
  /** The first post with each text. */
  seq: Uint32Array;
  copyKey: Float64Array;
  /** How many posts have each text. */
  copies: Uint32Array;
  texts: string[];
  /** NaN where a post has none. */
  time: Float64Array;
  /** Every label's criteria. They follow the posts as rows, and serve as a first example. */
  criteria: string[];
}

export interface Pool extends Omit<PoolTexts, 'texts' | 'time'> {
  rows: PoolRows;
  /** The first row of each row's group of near-copies. */
  group: Uint32Array;
  /** At each group's first row, how many posts the group has. */
  groupPosts: Uint32Array;
  /** The newest decision at the time of building. */
  decision: number;
}

interface PoolPost {
  seq: number;
  text: string;
  time: number;
  key: number;
  copies: number;
}

const MOST_LABELLED = 20_000;
const MOST_RANKED = 10_000;
const SPOT_CHECKS_AHEAD = 1000;

/** The order in which posts come up as spot checks: random, and the same each time. */
export const SPOT_CHECK_ORDER = sql`hash(seq)`;

async function criteriaOf(reader: Reader): Promise<string[]> {
  const labels = (await listTasks(reader)).flatMap((task) => task.labels);
  return labels.map(({ criteria }) => criteria).filter(Boolean);
}

/** The texts that threads are found in, and those that are labelled, best ranked or soon checked. */
export async function readPoolTexts(reader: Reader, signal?: AbortSignal): Promise<PoolTexts> {
  const posts = await reader.all<PoolPost>(
    sql`
    WITH wanted AS (
        (SELECT seq FROM (${distinctSample(sql`true`, CLUSTERED_POSTS)}))
        UNION ALL (SELECT seq FROM labels WHERE NOT spread
          ORDER BY decision DESC, hash(seq) LIMIT ${MOST_LABELLED})
        UNION ALL (SELECT seq FROM ranked_posts WHERE NOT known ORDER BY rank, seq LIMIT ${MOST_RANKED})
        UNION ALL (SELECT seq FROM posts ORDER BY ${SPOT_CHECK_ORDER} LIMIT ${SPOT_CHECKS_AHEAD})),
      firsts AS (
        SELECT min(seq) AS seq, count(*) AS copies FROM posts
        WHERE copy_key IN (SELECT copy_key FROM posts SEMI JOIN wanted USING (seq))
        GROUP BY copy_key)
    SELECT seq, text, ${EXACT_TIME} AS time, copy_key AS key, copies
    FROM posts JOIN firsts USING (seq) ORDER BY seq`,
    signal,
  );
  return {
    seq: Uint32Array.from(posts, ({ seq }) => seq),
    copyKey: Float64Array.from(posts, ({ key }) => key),
    copies: Uint32Array.from(posts, ({ copies }) => copies),
    texts: posts.map(({ text }) => text),
    time: Float64Array.from(posts, ({ time }) => time),
    criteria: await criteriaOf(reader),
  };
}

const kept = new WeakMap<Case, { revision: string; stamp: string; pool: Pool }>();

/** The case's pool, built again when what it is made from has changed or `outdated` is given. */
export function poolOf(theCase: Case, outdated?: Pool): Promise<Pool> {
  return theCase.inTurn('label pool', async () => {
    const revision = await revisionOf(theCase);
    const ranked = await theCase.value<number>(sql`SELECT sum(seq) FROM ranked_posts`);
    const stamp = JSON.stringify([revision, ranked, await criteriaOf(theCase)]);
    const last = kept.get(theCase);
    if (last?.stamp === stamp && last.pool !== outdated) return last.pool;

    const decision = await theCase.value<number>(sql`SELECT coalesce(max(id), 0) FROM decisions`);
    const { texts, time, ...posts } = await readPoolTexts(theCase);
    const input = { texts, time, criteria: posts.criteria };
    const prepared = await runTask('labels', 'preparePool', input, quietJob());
    const groupPosts = new Uint32Array(texts.length);
    prepared.group.forEach((first, row) => (groupPosts[first] += posts.copies[row]));
    const pool = { ...posts, ...prepared, groupPosts, decision };
    kept.set(theCase, { revision, stamp, pool });
    return pool;
  });
}

/** The copy keys of a text and its near-copies. It does not wait for a pool that is being renewed. */
export async function nearCopyKeys(theCase: Case, key: number): Promise<number[]> {
  const last = kept.get(theCase);
  const isUsable = last?.revision === (await revisionOf(theCase));
  const { copyKey, group } = isUsable ? last.pool : await poolOf(theCase);
  const row = copyKey.indexOf(key);
  return row < 0 ? [key] : [...copyKey.filter((_, other) => group[other] === group[row])];
}
