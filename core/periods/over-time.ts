import type { Case } from '../case/case.ts';
import { revisionOf } from '../case/results.ts';
import { sql, type Sql } from '../case/sql.ts';
import { quietJob } from '../jobs/job.ts';
import { classificationOf } from '../learning/store/predictions.ts';
import { HOUR } from '../present/format.ts';
import {
  type PeriodMethod,
  periodQuery,
  PERIODS,
  type PeriodsOverTime,
} from '../present/labels/periods.ts';
import { readTimeline } from '../search/browse/timeline.ts';
import { countPosts, selectionSql } from '../search/selection.ts';
import { type Stretch, transitionsOf } from './transitions.ts';

const STRETCHES = 400;
const INFORMATIVE = 'predicted:informative=informative';
const LEAST_INFORMATIVE = 100;

/** Chatter has no period, so the informative posts are counted where there are enough of them. */
async function countedPosts(theCase: Case, revision: string): Promise<string> {
  if ((await classificationOf(theCase, 'informative'))?.revision !== revision) return '';
  const informative = await countPosts(theCase, { query: INFORMATIVE });
  return informative >= LEAST_INFORMATIVE ? INFORMATIVE : '';
}

function stretchesOf(theCase: Case, run: number, where: Sql): Promise<Stretch[]> {
  return theCase.all<Stretch>(sql`
    SELECT min(time) AS start,
      [count_if(choice = 0), count_if(choice = 1), count_if(choice = 2)]::INTEGER[] AS counts
    FROM (
      SELECT time, choice, floor(percent_rank() OVER (ORDER BY time) * ${STRETCHES}) AS stretch
      FROM (SELECT seq, time FROM posts WHERE time IS NOT NULL AND NOT date_only AND ${where})
        JOIN predicted USING (seq)
      WHERE run = ${run})
    GROUP BY stretch ORDER BY stretch`);
}

/** What the stored predictions say, if there are any. */
export async function periodsOverTime(
  theCase: Case,
  model: PeriodMethod,
  { signal } = quietJob(),
): Promise<PeriodsOverTime | undefined> {
  const classification = await classificationOf(theCase, model);
  if (!classification) return undefined;
  const revision = await revisionOf(theCase);
  const query = await countedPosts(theCase, revision);
  const timelines = await Promise.all(
    PERIODS.map((period) =>
      readTimeline(theCase, { query: periodQuery({ model, query }, period) }, signal),
    ),
  );
  const counts = timelines.map(({ timed, dateOnly }) => timed.map((n, bar) => n + dateOnly[bar]));
  const [pre, during, post] = timelines.map(({ undated }, k) =>
    Math.round(counts[k].reduce((a, b) => a + b, undated)),
  );
  const [{ start, width }] = timelines;
  const where = await selectionSql(theCase, { query });
  const transitions = transitionsOf(await stretchesOf(theCase, classification.run, where));
  // An estimate to the minute would claim more than is known.
  const step = Math.min(width, HOUR);
  return {
    model,
    query,
    totals: { pre, during, post },
    barWidth: width,
    bars: counts[0].map((_, bar) => ({
      start: start + bar * width,
      counts: counts.map((ofPeriod) => ofPeriod[bar]),
    })),
    transitions: transitions.map((turn) => ({
      ...turn,
      time: start + Math.round((turn.time - start) / step) * step,
    })),
    stale: classification.revision !== revision,
  };
}
