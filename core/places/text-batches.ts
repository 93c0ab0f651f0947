import { raw, type Reader, sql, type Sql } from '../case/sql.ts';
import type { Transaction } from '../case/transaction.ts';
import { PARALLEL_WORKERS } from '../jobs/pool.ts';

/** Enough to repay what a worker must set up, and few enough to bound its memory. */
const BATCH_ITEMS = { least: 2500, most: 50_000 };

/** One long string crosses from the database, and on to a worker, far faster than many short ones. */
export async function packTexts(reader: Reader, rows: Sql): Promise<Uint8Array> {
  const row = sql`concat(item, ' ', note, ' ', replace(text, chr(0), ' '), chr(0))`;
  return reader.value<Uint8Array>(
    sql`SELECT encode(coalesce(string_agg(${row}, ''), '')) FROM (${rows})`,
  );
}

/**
 * Has workers `read` the rows of `texts` (item, note, text) a batch at a time, and hands each result
 * to `keep` in order, with the share that is done.
 */
export async function readInBatches<Result>(
  reader: Reader,
  texts: Sql,
  lastItem: number,
  read: (packed: Uint8Array) => Promise<Result>,
  keep: (result: Result, share: number) => Promise<void>,
): Promise<void> {
  const evenShare = Math.ceil((lastItem + 1) / PARALLEL_WORKERS);
  const size = Math.min(Math.max(evenShare, BATCH_ITEMS.least), BATCH_ITEMS.most);
  const batches = Math.ceil((lastItem + 1) / size);
  const running: Promise<Result>[] = [];
  let kept = 0;
  for (let batch = 0; batch < batches; batch++) {
    const items = sql`item >= ${batch * size} AND item < ${(batch + 1) * size}`;
    const packed = await packTexts(reader, sql`FROM (${texts}) WHERE ${items}`);
    // A worker that has finished gets its next batch before its last one is kept.
    const finished = running.length >= PARALLEL_WORKERS ? await running.shift() : undefined;
    const reading = read(packed);
    // A failure is met when its turn comes, unless an earlier one has ended the work.
    reading.catch(() => undefined);
    running.push(reading);
    if (finished !== undefined) await keep(finished, ++kept / batches);
  }
  for (const reading of running) await keep(await reading, ++kept / batches);
}

export function lastSeq(reader: Reader): Promise<number> {
  return reader.value<number>(sql`SELECT coalesce(max(seq), 0) FROM posts`);
}

/**
 * Makes the temporary table `repeats(seq, original)` of those `posts` whose text an earlier one has,
 * letter for letter, and whose `note` is the same. Only originals are read; what is found in them is
 * then copied.
 */
export function findRepeats(
  transaction: Transaction,
  posts: Sql = raw('posts'),
  note: Sql = sql`''`,
): Promise<void> {
  return transaction.run(sql`
    CREATE TEMP TABLE repeats AS
    WITH hashed AS (SELECT seq, hash(text, ${note}) AS key FROM ${posts}),
      repeated AS (SELECT key, min(seq) AS original FROM hashed GROUP BY key HAVING count(*) > 1)
    SELECT seq, original FROM hashed JOIN repeated USING (key) WHERE seq > original`);
}
