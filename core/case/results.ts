import { shippedModelsMark } from '../installation.ts';
import { type Reader, sql, type Sql } from './sql.ts';
import type { Transaction } from './transaction.ts';

/** The kept outcome of an analysis, with what went into it. */
export interface StoredResult<Options, Value> {
  id: number;
  /** The analysis, such as `replay`. */
  kind: string;
  /** What tells its runs apart, such as the profile. */
  name: string;
  options: Options;
  value: Value;
  /** The `revisionOf` the case that it was computed from. */
  revision: string;
  created: string;
}

/** Changes whenever the posts in play do. A result of another revision is stale. */
export function revisionOf(reader: Reader): Promise<string> {
  // Posts come by import, and go or change only by withdrawal and exclusion.
  return reader.value<string>(sql`
    SELECT concat_ws('-',
      (SELECT coalesce(sum(brought), 0) || '-' || count(withdrawn) FROM imported_sources),
      count(*), coalesce(sum(seq), 0), coalesce(bit_xor(seq::UBIGINT * seq), 0))
    FROM (SELECT DISTINCT seq FROM excluded_posts)`);
}

export async function saveResult<Options, Value>(
  transaction: Transaction,
  result: Omit<StoredResult<Options, Value>, 'id' | 'created'>,
): Promise<number> {
  const { kind, name, options, value, revision } = result;
  const id = await transaction.value<number>(sql`
    INSERT INTO results VALUES (nextval('result_ids'), ${kind}, ${name}, ${JSON.stringify(options)},
      ${JSON.stringify(value)}, ${revision}, ${new Date().toISOString()})
    RETURNING id`);
  transaction.details.computed = { result: id, shippedModels: shippedModelsMark() };
  return id;
}

/** The newest results that meet `where`, newest first. */
export async function findResults<Options, Value>(
  reader: Reader,
  where: Sql,
  limit = 100,
): Promise<StoredResult<Options, Value>[]> {
  const rows = await reader.all<StoredResult<string, string>>(
    sql`FROM results WHERE ${where} ORDER BY id DESC LIMIT ${limit}`,
  );
  return rows.map((row) => ({
    ...row,
    options: JSON.parse(row.options) as Options,
    value: JSON.parse(row.value) as Value,
  }));
}

/**
 * The newest result for the posts now in play, so that undoing an exclusion brings back the earlier
 * one. Failing that, the newest of all, which is stale.
 */
export async function latestResult<Options, Value>(
  reader: Reader,
  kind: string,
  name: string,
): Promise<StoredResult<Options, Value> | undefined> {
  const named = sql`kind = ${kind} AND name = ${name}`;
  const [newest] = await findResults<Options, Value>(reader, named, 1);
  if (!newest) return undefined;
  const revision = await revisionOf(reader);
  if (newest.revision === revision) return newest;
  const current = sql`${named} AND revision = ${revision}`;
  return (await findResults<Options, Value>(reader, current, 1))[0] ?? newest;
}

/** The last run of an analysis whose tables hold no other, even where an older one was of today's posts. */
export async function lastRun<Options, Value>(
  reader: Reader,
  kind: string,
): Promise<StoredResult<Options, Value> | undefined> {
  return (await findResults<Options, Value>(reader, sql`kind = ${kind}`, 1)).at(0);
}
