import type { Case } from '../../case/case.ts';
import { loadCorpus } from '../../case/corpus.ts';
import { sql, type Sql } from '../../case/sql.ts';
import { Refusal } from '../../errors.ts';
import { quietJob } from '../../jobs/job.ts';
import { formatNumber } from '../../present/format.ts';

/** Grouping this many texts takes a few seconds. */
const MOST_TEXTS_TO_COMPARE = 250_000;

/** Equal for copies. Posts without a word, such as bare links, are copies of nothing. */
const SAME_TEXT = sql`CASE WHEN copy_key = 0 THEN -1 - seq::DOUBLE ELSE copy_key END`;

/**
 * One number that orders posts by which should stand for a group: one that is no retweet, then the
 * earliest, then the first imported. Its low 32 bits are the `seq`.
 */
const PRECEDENCE = sql`((retweet::BIGINT << 60) + coalesce(time + 1e16, 1e17)::BIGINT)::HUGEINT
  * 4294967296 + seq`;

/** The `seq` of the post that stands for a group of rows. */
const STANDS_FOR_GROUP = sql`(min(precedence) & 4294967295)::UINTEGER`;

// Each fold takes `matches` with a column `spread`, and gives the columns of a `ViewRow` and the
// `first_time` of each row's posts.

export function unfolded(matches: Sql): Sql {
  return sql`(SELECT seq, time AS first_time, spread, NULL::UINTEGER AS copies,
    NULL::UINTEGER[] AS members FROM ${matches})`;
}

function texts(matches: Sql): Sql {
  return sql`(SELECT ${STANDS_FOR_GROUP} AS seq, min(time) AS first_time, min(spread) AS spread,
      count(*)::UINTEGER AS copies, min(precedence) AS precedence, ${SAME_TEXT} AS text_key
    FROM (SELECT *, ${PRECEDENCE} AS precedence FROM ${matches}) GROUP BY text_key)`;
}

export function foldCopies(matches: Sql): Sql {
  return sql`(SELECT seq, first_time, spread, copies, NULL::UINTEGER[] AS members
    FROM ${texts(matches)})`;
}

/** Its `members` are one post for each wording in the group. */
export async function foldNearCopies(
  theCase: Case,
  matches: Sql,
  signal: AbortSignal,
): Promise<Sql> {
  const firsts = sql`SELECT min(seq) FROM ${matches} WHERE copy_key <> 0 GROUP BY copy_key`;
  const count = await theCase.value<number>(sql`SELECT count(*) FROM (${firsts})`, signal);
  if (count > MOST_TEXTS_TO_COMPARE) {
    throw new Refusal(
      `Near-copies can be folded among ${formatNumber(MOST_TEXTS_TO_COMPARE)} different texts at most, and this search has ${formatNumber(count)}. Narrow it, or fold exact copies only.`,
    );
  }
  const { runTask } = await import('../../jobs/pool.ts');
  const corpus = await loadCorpus(theCase, sql`seq IN (${firsts})`, signal);
  const groups = await runTask('search', 'nearCopies', corpus, quietJob(signal));
  const followers = [...groups.keys()].filter((row) => groups[row] !== row);
  const keys = (rows: number[]): number[] => rows.map((row) => corpus.copyKey[row]);
  const leaders = sql`(SELECT unnest(${keys(followers)}) AS text_key,
    unnest(${keys(followers.map((row) => groups[row]))}) AS leader)`;
  return sql`(SELECT ${STANDS_FOR_GROUP} AS seq, min(first_time) AS first_time,
      sum(spread)::UINTEGER AS spread, sum(copies)::UINTEGER AS copies,
      list(seq ORDER BY seq) AS members
    FROM ${texts(matches)} LEFT JOIN ${leaders} USING (text_key)
    GROUP BY coalesce(leader, text_key))`;
}
