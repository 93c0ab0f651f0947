import type { Case } from '../case/case.ts';
import { revisionOf } from '../case/results.ts';
import { sql, type Sql } from '../case/sql.ts';
import { type Job, quietJob } from '../jobs/job.ts';
import { classificationOf } from '../learning/store/predictions.ts';
import { HOUR } from '../present/format.ts';
import {
  type PeriodMethod,
  periodQuery,
  PERIODS,
  type PeriodsOverTime,
  type Transition,
} from '../present/labels/periods.ts';
import { collectionGaps } from '../questions/gaps/gaps.ts';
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

/** Posts are first counted in short spans of time, so that millions need not be sorted. */
function stretchesOf(
  theCase: Case,
  { run, where, start, span }: { run: number; where: Sql; start: number; span: number },
  signal: AbortSignal,
): Promise<Stretch[]> {
  return theCase.all<Stretch>(
    sql`
    WITH spans AS (
        SELECT min(time) AS first, count(*) AS posts, count_if(choice = 0) AS pre,
          count_if(choice = 1) AS during, count_if(choice = 2) AS post
        FROM (SELECT seq, time FROM posts WHERE time IS NOT NULL AND NOT date_only AND ${where})
          JOIN predicted USING (seq)
        WHERE run = ${run} GROUP BY floor((time - ${start}) / ${span})),
      placed AS (
        SELECT *, (sum(posts) OVER (ORDER BY first) - posts) / sum(posts) OVER () AS earlier
        FROM spans)
    SELECT min(first) AS start, [sum(pre), sum(during), sum(post)]::INTEGER[] AS counts
    FROM placed GROUP BY floor(earlier * ${STRETCHES}) ORDER BY start`,
    signal,
  );
}

/** Where collection had stopped just before a turn, the talk may have turned at any time since. */
async function withGaps(
  theCase: Case,
  turns: Transition[],
  step: number,
  job: Job,
): Promise<Transition[]> {
  const gaps = turns.length > 0 ? await collectionGaps(theCase, job) : [];
  return turns.map((turn) => {
    const gap = gaps.find(({ start, end }) => start - step <= turn.time && turn.time <= end + step);
    return gap && gap.end - gap.start > step
      ? { ...turn, gap: { start: gap.start, end: gap.end } }
      : turn;
  });
}

/** What the stored predictions say, if there are any. */
export async function periodsOverTime(
  theCase: Case,
  model: PeriodMethod,
  job = quietJob(),
): Promise<PeriodsOverTime | undefined> {
  const { signal } = job;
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
  // An estimate to the minute would claim more than is known.
  const step = Math.min(width, HOUR);
  const spans = { run: classification.run, where, start, span: step / 2 };
  const turns = transitionsOf(await stretchesOf(theCase, spans, signal)).map((turn) => ({
    ...turn,
    time: start + Math.round((turn.time - start) / step) * step,
  }));
  return {
    model,
    query,
    totals: { pre, during, post },
    barWidth: width,
    bars: counts[0].map((_, bar) => ({
      start: start + bar * width,
      counts: counts.map((ofPeriod) => ofPeriod[bar]),
    })),
    transitions: await withGaps(theCase, turns, step, job),
    stale: classification.revision !== revision,
  };
}
