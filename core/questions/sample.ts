import { raw, type Reader, sql, type Sql } from '../case/sql.ts';

/** One round of the "lowbias32" integer hash (Wellons 2018), which maps 32 bits one to one. */
function scramble(value: string, shift: number, multiplier: number): string {
  return `((xor(${value}, ${value} >> ${shift}) * ${multiplier}) & ${2 ** 32 - 1})`;
}

/**
 * A post's place in one fixed random order of all posts, from 0 to 2^32. The first n posts in
 * that order that meet a condition are a simple random sample of those that do.
 */
export const RANDOM_PLACE = raw(
  scramble(scramble('(seq::UBIGINT + 1)', 16, 0x7feb352d), 15, 0x846ca68b),
);

/** A condition that keeps about `most` of the posts that meet `where`, or all if they are fewer. */
export async function sampleSql(reader: Reader, most: number, where = sql`true`): Promise<Sql> {
  const posts = await reader.value<number>(sql`SELECT count(*) FROM posts WHERE ${where}`);
  if (posts <= most) return where;
  return sql`${RANDOM_PLACE} < ${Math.round((most / posts) * 2 ** 32)}::UBIGINT AND (${where})`;
}
