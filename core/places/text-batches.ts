import { raw, type Reader, sql, type Sql } from '../case/sql.ts';
import type { Transaction } from '../case/transaction.ts';
import { PARALLEL_WORKERS } from '../jobs/pool.ts';

/** Large enough to repay what a worker must set up, and small enough to bound its memory. */
const BATCH_ITEMS = 50_000;

/** One long string crosses from the database, and on to a worker, far faster than many short ones. */
export async function packTexts(reader: Reader, rows: Sql): Promise<string> {
  const packed = await reader.value<string | null>(sql`
    SELECT string_agg(item || ' ' || note || ' ' || replace(text, chr(0), ' '), chr(0)) FROM (${rows})`);
  return packed ?? '';
}

/**
 * Has workers `read` the rows of `texts` (item, note, text) a batch at a time, and hands each result
 * to `keep` in order, with the share that is done.
 */
export async function readInBatches<Result>(
  reader: Reader,
  texts: Sql,
  lastItem: number,
  read: (packed: string) => Promise<Result>,
  keep: (result: Result, share: number) => Promise<void>,
): Promise<void> {
  const batches = Math.ceil((lastItem + 1) / BATCH_ITEMS);
  const running: Promise<Result>[] = [];
  let kept = 0;
  const keepOldest = async (): Promise<void> =>
    keep((await running.shift()) as Result, ++kept / batches);
  for (let batch = 0; batch < batches; batch++) {
    const [from, to] = [batch * BATCH_ITEMS, (batch + 1) * BATCH_ITEMS];
    const packed = await packTexts(
      reader,
      sql`FROM (${texts}) WHERE item >= ${from} AND item < ${to}`,
    );
    const reading = read(packed);
    // A failure is met when its turn comes, unless an earlier one has ended the work.
    reading.catch(() => undefined);
    running.push(reading);
    if (running.length >= PARALLEL_WORKERS) await keepOldest();
  }
  while (running.length > 0) await keepOldest();
}

export function lastSeq(reader: Reader): Promise<number> {
  return reader.value<number>(sql`SELECT coalesce(max(seq), 0) FROM posts`);
}

/**
 * Makes the temporary table `repeats(seq, original)` of those `posts` whose text an earlier one has,
 * letter for letter. Only originals are read; what is found in them is then copied.
 */
export function findRepeats(transaction: Transaction, posts: Sql = raw('posts')): Promise<void> {
  return transaction.run(sql`
    CREATE TEMP TABLE repeats AS
    WITH hashed AS (SELECT seq, hash(text) AS key FROM ${posts}),
      repeated AS (SELECT key, min(seq) AS original FROM hashed GROUP BY key HAVING count(*) > 1)
    SELECT seq, original FROM hashed JOIN repeated USING (key) WHERE seq > original`);
}
