import type { Case } from '../../case/case.ts';
import { bind, sql } from '../../case/sql.ts';
import type { Job } from '../../jobs/job.ts';
import { isoTime } from '../../present/format.ts';
import type { View } from '../../present/view.ts';
import { VIEW_ORDER, viewSql } from '../browse/view-sql.ts';
import type { ExportedPost } from './columns.ts';

export async function eachBatch(
  theCase: Case,
  view: View,
  limit: number | undefined,
  take: (posts: ExportedPost[]) => Promise<void>,
  job: Job,
): Promise<void> {
  const rows = await viewSql(theCase, view, job);
  const statement = sql`SELECT id, time, author, text, retweet FROM (SELECT seq, rank FROM (${rows}) ${VIEW_ORDER} LIMIT ${limit ?? null})
    JOIN imported_posts USING (seq) ${VIEW_ORDER}`;
  await theCase.connected(async (connection) => {
    const result = await connection.stream(...bind(statement));
    for await (const batch of result.yieldRowObjectJs()) {
      await take(
        batch.map(
          (row) =>
            ({
              ...row,
              time: row.time === null ? null : isoTime(row.time as number),
            }) as ExportedPost,
        ),
      );
    }
  }, job.signal);
}
