import { sql, type Sql } from '../case/sql.ts';

/**
 * A query for the first post of each of up to `most` distinct texts, with its number of `copies`.
 * The draw depends only on the texts, and one that was posted more often is likelier to be in it.
 */
export function distinctSample(where: Sql, most: number): Sql {
  return sql`
    SELECT min(seq) AS seq, count(*) AS copies FROM posts WHERE ${where}
    GROUP BY copy_key ORDER BY hash(copy_key) / count(*), copy_key LIMIT ${most}`;
}
