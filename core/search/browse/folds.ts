import type { Case } from '../../case/case.ts';
import { loadCorpus } from '../../case/corpus.ts';
import { sql, type Sql } from '../../case/sql.ts';
import { Refusal } from '../../errors.ts';
import { quietJob } from '../../jobs/job.ts';
import { formatNumber } from '../../present/format.ts';

/** Grouping this many texts takes a few seconds. */
const MOST_TEXTS_TO_COMPARE = 250_000;

/** Equal for copies. Posts without a word, such as bare links, are copies of nothing. */
export const SAME_TEXT = sql`CASE WHEN copy_key = 0 THEN -1 - seq::DOUBLE ELSE copy_key END`;

/**
 * One number that orders posts by which should stand for a group: one that is no retweet, then the
 * earliest, then the first imported. Its low 32 bits are the `seq`.
 */
const PRECEDENCE = sql`((retweet::BIGINT << 60) + coalesce(time + 1e16, 1e17)::BIGINT)::HUGEINT
  * 4294967296 + seq`;

/** A row for each group, with the `seq` of the post that stands for it and its `first_time`. */
function fold(matches: Sql, group: Sql, members: Sql): Sql {
  return sql`(SELECT (min(${PRECEDENCE}) & 4294967295)::UINTEGER AS seq, min(time) AS first_time,
      count(*)::UINTEGER AS copies, ${members} AS members
    FROM ${matches} GROUP BY ${group})`;
}

export function foldCopies(matches: Sql): Sql {
  return fold(matches, SAME_TEXT, sql`NULL::UINTEGER[]`);
}

/** Its `members` are one post for each wording in the group. */
export async function foldNearCopies(
  theCase: Case,
  matches: Sql,
  signal: AbortSignal,
): Promise<Sql> {
  const texts = sql`SELECT min(seq) FROM ${matches} WHERE copy_key <> 0 GROUP BY copy_key`;
  const count = await theCase.value<number>(sql`SELECT count(*) FROM (${texts})`, signal);
  if (count > MOST_TEXTS_TO_COMPARE) {
    throw new Refusal(
      `Near-copies can be folded among ${formatNumber(MOST_TEXTS_TO_COMPARE)} different texts at most, and this search has ${formatNumber(count)}. Narrow it, or fold exact copies only.`,
    );
  }
  const { runTask } = await import('../../jobs/pool.ts');
  const corpus = await loadCorpus(theCase, sql`seq IN (${texts})`, signal);
  const groups = await runTask('search', 'nearCopies', corpus, quietJob(signal));
  const followers = [...groups.keys()].filter((row) => groups[row] !== row);
  const rows = [...new Set(followers.flatMap((row) => [row, groups[row]]))];
  const wordings = sql`(SELECT
    unnest(${rows.map((row) => corpus.copyKey[row])}) AS copy_key,
    unnest(${rows.map((row) => corpus.copyKey[groups[row]])}) AS leader,
    unnest(${rows.map((row) => corpus.seq[row])})::UINTEGER AS member)`;
  return fold(
    sql`${matches} LEFT JOIN ${wordings} USING (copy_key)`,
    sql`coalesce(leader, ${SAME_TEXT})`,
    sql`list(seq ORDER BY seq) FILTER (seq = member)`,
  );
}
