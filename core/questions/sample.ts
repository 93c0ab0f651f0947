import { type Reader, sql, type Sql } from '../case/sql.ts';

/** 2^32 over the golden ratio: Knuth's multiplier, which spreads a run of numbers evenly. */
const SPREADING_MULTIPLIER = 2654435769;

/**
 * A condition that keeps about `most` of the posts that meet `where`, or all if they are fewer.
 * The same posts are kept each time.
 */
export async function sampleSql(reader: Reader, most: number, where = sql`true`): Promise<Sql> {
  const posts = await reader.value<number>(sql`SELECT count(*) FROM posts WHERE ${where}`);
  if (posts <= most) return where;
  const spread = sql`(seq::UBIGINT * ${SPREADING_MULTIPLIER}::UBIGINT) & 4294967295`;
  return sql`(${spread}) < ${Math.round((most / posts) * 2 ** 32)}::UBIGINT AND (${where})`;
}
