import type { Case } from '../case/case.ts';
import { sql } from '../case/sql.ts';
import type { Job } from '../jobs/job.ts';
import { runTask } from '../jobs/pool.ts';
import type { Period } from '../present/labels/periods.ts';
import type { Selection } from '../present/selection.ts';
import { type PostView, postsBySeq } from '../search/posts.ts';
import { selectionSql } from '../search/selection.ts';
import { caseDictionary } from './classify.ts';
import type { PeriodScore } from './rules.ts';

export interface ExplainedPost {
  post: PostView;
  rules: PeriodScore;
  /** What the shipped model said, if it has run. */
  model: { period: Period; confidence: number } | null;
}

/** Some posts from all over a selection, in order of time, each with the words behind its period. */
export async function explainSelection(
  theCase: Case,
  selection: Selection,
  limit: number,
  job: Job,
): Promise<ExplainedPost[]> {
  const where = await selectionSql(theCase, selection);
  const rows = await theCase.all<{ seq: number; period: Period | null; confidence: number }>(
    sql`SELECT seq, label AS period, confidence
        FROM (SELECT seq, time FROM posts WHERE ${where} ORDER BY hash(seq) LIMIT ${limit})
          LEFT JOIN (FROM predictions WHERE model = 'period') USING (seq)
        ORDER BY time, seq`,
    job.signal,
  );
  const seqs = rows.map(({ seq }) => seq);
  const posts = await postsBySeq(theCase, seqs);
  const input = { texts: posts.map(({ text }) => text), dictionary: await caseDictionary(theCase) };
  const scores = await runTask('periods', 'explainPeriods', input, job);
  return rows.map(({ period, confidence }, at) => ({
    post: posts[at],
    rules: scores[at],
    model: period && { period, confidence },
  }));
}
