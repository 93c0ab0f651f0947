import type { Case } from '../case/case.ts';
import { join, sql, type Sql } from '../case/sql.ts';
import { quietJob } from '../jobs/job.ts';
import { stemOf } from '../text/stems.ts';
import type { Statement } from './extractors/statement.ts';
import { ensureStatements } from './store/statements.ts';

/** Statements that say the same, in their commonest wording. */
export interface StatementGroup extends Statement {
  gist: string;
  posts: number;
  /** Differently worded posts. */
  wordings: number;
  first: number | null;
}

/** The statements of the posts that meet `where` and that hold each of `words`, in any form. */
export async function listStatements(
  theCase: Case,
  where: Sql,
  { kind, words, most }: { kind: Statement['kind']; words: string; most: number },
): Promise<StatementGroup[]> {
  await ensureStatements(theCase, quietJob());
  const holdsWords = words
    .toLowerCase()
    .split(/\s+/)
    .map(
      (word) => sql`(contains(lower(concat_ws(' ', subject, predicate, object)), ${word})
      OR list_contains(string_split(gist, '_'), ${stemOf(word)}))`,
    );
  return theCase.all<StatementGroup>(sql`
    WITH said AS (
      SELECT *, count(*) OVER (PARTITION BY gist, subject, predicate, object) AS alike
      FROM post_statements JOIN (SELECT seq, time, copy_key FROM posts WHERE ${where}) USING (seq)
      WHERE kind = ${kind})
    SELECT gist, kind, unnest(arg_min({subject: subject, predicate: predicate, object: object}, (-alike, seq))),
      count(*) AS posts, count(DISTINCT copy_key) AS wordings, min(time) AS first
    FROM said GROUP BY gist, kind HAVING bool_or(${join(holdsWords, ' AND ')})
    ORDER BY wordings DESC, posts DESC, gist LIMIT ${most}`);
}
