import type { Case } from '../../case/case.ts';
import { sql, type Sql } from '../../case/sql.ts';
import type { Job } from '../../jobs/job.ts';
import type { View } from '../../present/view.ts';
import { selectionSql } from '../selection.ts';

/** Puts the rows of `viewSql` in the order of the view. Undated posts come after dated ones. */
export const VIEW_ORDER = sql`ORDER BY rank NULLS LAST, time NULLS LAST, seq`;

export async function viewSql(theCase: Case, view: View, job: Job): Promise<Sql> {
  job.signal.throwIfAborted();
  const where = await selectionSql(theCase, view);
  return sql`SELECT seq, time, 1 AS copies, 0 AS rank FROM posts WHERE ${where}`;
}
