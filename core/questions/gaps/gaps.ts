import type { Case } from '../../case/case.ts';
import { loadCorpus } from '../../case/corpus.ts';
import { readColumns } from '../../case/read-columns.ts';
import { type Reader, sql } from '../../case/sql.ts';
import type { Job } from '../../jobs/job.ts';
import { runTask } from '../../jobs/pool.ts';
import { MINUTE } from '../../present/format.ts';
import type { Gap } from '../../present/questions/gaps.ts';
import { selectionSql } from '../../search/selection.ts';
import { remembered } from '../remembered.ts';
import { sampleSql } from '../sample.ts';
import { overlap } from './gap.ts';
import { declaredOutages, type GapRuling, gapRulings } from './rulings.ts';

export const POSTS_SAMPLED_FOR_MIX = 100_000;
/** Rate-limit notices this close together belong to one gap. */
const NOTICES_APART = 5 * MINUTE;
const DATED = sql`time IS NOT NULL AND NOT date_only`;

/** Posts that were collected and then excluded are not missing, and may fill a seeming gap. */
async function unfilled(reader: Reader, gaps: Gap[], signal: AbortSignal): Promise<Gap[]> {
  if (!(await reader.first(sql`FROM excluded_posts LIMIT 1`))) return gaps;
  const kept: Gap[] = [];
  for (const gap of gaps) {
    const query = (gap.words ?? []).join(' OR ');
    const where = await selectionSql(reader, { query, from: gap.start, to: gap.end });
    const excluded = await reader.value<number>(
      sql`SELECT count(*) FROM imported_posts SEMI JOIN excluded_posts USING (seq) WHERE ${where}`,
      signal,
    );
    const missing = (gap.missing ?? 0) - excluded;
    if (missing > excluded) kept.push(excluded > 0 ? { ...gap, missing, excluded } : gap);
  }
  return kept;
}

export const gapsInPosts = remembered('gaps', async (theCase, job): Promise<Gap[]> => {
  job.progress('Looking for gaps in the collection');
  const { times } = await readColumns<{ times: Float64Array }>(
    theCase,
    sql`SELECT time AS times FROM posts WHERE ${DATED}`,
    job.signal,
  );
  if (times.length === 0) return [];
  const sampled = await sampleSql(theCase, POSTS_SAMPLED_FOR_MIX, DATED);
  const sample = await loadCorpus(theCase, sampled, job.signal);
  const found = await runTask('questions', 'findGaps', { times, sample }, job);
  return unfilled(theCase, found, job.signal);
});

/** Runs of rate-limit notices, widened to whole minutes. */
function rateLimitGaps(reader: Reader): Promise<Gap[]> {
  return reader.all<Gap>(sql`
    WITH notices AS (
      SELECT time, missed, time - lag(time) OVER (ORDER BY time) > ${NOTICES_APART} AS opens
      FROM limit_notices),
    runs AS (SELECT *, count(*) FILTER (opens) OVER (ORDER BY time) AS run FROM notices)
    SELECT floor(min(time) / ${MINUTE}) * ${MINUTE} AS start,
      (floor(max(time) / ${MINUTE}) + 1) * ${MINUTE} AS "end", 'limit' AS kind,
      sum(missed) AS missing
    FROM runs GROUP BY run`);
}

/** A ruling settles a gap that lies mostly within it, so it outlasts a small shift of the edges. */
function settles(ruling: GapRuling, gap: Gap): boolean {
  return overlap(ruling, gap) > (gap.end - gap.start) / 2;
}

/** The gaps found or declared, less those dismissed, in order of time. Quick after the first call. */
export async function collectionGaps(theCase: Case, job?: Job): Promise<Gap[]> {
  const found = [...(await gapsInPosts.read(theCase, job)), ...(await rateLimitGaps(theCase))];
  const rulings = await gapRulings(theCase);
  return found
    .filter((gap) => !rulings.some((ruling) => settles(ruling, gap)))
    .concat(await declaredOutages(theCase))
    .sort((a, b) => a.start - b.start);
}
