import { sql } from '../../case/sql.ts';
import { HOUR } from '../../present/format.ts';
import type { Census } from '../../present/questions/coverage.ts';
import { remembered } from '../remembered.ts';

export const census = remembered('census', async (theCase, job): Promise<Census> => {
  const [counts] = await theCase.all<Omit<Census, 'peak'>>(
    sql`SELECT count(*) AS posts, count(time) FILTER (NOT date_only) AS timed,
      count(*) FILTER (date_only) AS dateOnly, min(time) AS first, max(time) AS last,
      count(author) AS withAuthor, count(DISTINCT lower(author)) AS authors,
      count(*) FILTER (retweet) AS retweets, count(reply_to) AS replies,
      count(*) FILTER (lat IS NOT NULL OR place IS NOT NULL) AS located, count(*) FILTER (cut) AS cut
    FROM posts`,
    job.signal,
  );
  const peak = await theCase.first<NonNullable<Census['peak']>>(sql`
    SELECT floor(time / ${HOUR}) * ${HOUR} AS start, count(*) AS posts FROM posts
    WHERE time IS NOT NULL AND NOT date_only GROUP BY start ORDER BY count(*) DESC, start LIMIT 1`);
  return { ...counts, peak: peak ?? null };
});
