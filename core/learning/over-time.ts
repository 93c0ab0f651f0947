import type { PredictionsOverTime } from '../present/models/figures.ts';
import type { Case } from '../case/case.ts';
import { revisionOf } from '../case/results.ts';
import { UNFAMILIAR } from '../present/models/charts.ts';
import { predictedQuery } from '../present/models/queries.ts';
import { allOf, term } from '../present/query.ts';
import { readTimeline } from '../search/browse/timeline.ts';
import { sumOf } from './evaluation/metrics.ts';
import { indices } from './learners/rows.ts';
import { classificationOf } from './store/predictions.ts';

/** With more, stacked colours run together. */
const MOST_BARS = 50;

/** A model's stored predictions for the posts that match `within`. Null if it has made none. */
export async function predictionsOverTime(
  theCase: Case,
  model: string,
  within: string,
  signal: AbortSignal,
): Promise<PredictionsOverTime | null> {
  const run = await classificationOf(theCase, model);
  if (!run) return null;
  const isUnfamiliar = term('unfamiliar', model);
  const parts = [
    [UNFAMILIAR, isUnfamiliar],
    ...run.labels.map((label) => [label, `${predictedQuery(model, label)} -${isUnfamiliar}`]),
  ].map(([label, query]) => ({ label, query: allOf(within, query) }));
  const timelines = await Promise.all(
    parts.map(({ query }) => readTimeline(theCase, { query }, signal)),
  );
  const [
    {
      start,
      width,
      timed: { length: bars },
    },
  ] = timelines;
  const merged = Math.max(1, Math.ceil(bars / MOST_BARS));
  const [unfamiliar, ...labels] = timelines.map(({ timed, dateOnly, undated }, at) => {
    const narrow = timed.map((posts, bar) => posts + dateOnly[bar]);
    const counts = indices(Math.ceil(narrow.length / merged)).map((bar) =>
      sumOf(narrow.slice(bar * merged, (bar + 1) * merged)),
    );
    return { ...parts[at], counts, posts: Math.round(sumOf(counts) + undated) };
  });
  return {
    start,
    width: width * merged,
    labels,
    unfamiliar,
    stale: run.revision !== (await revisionOf(theCase)),
  };
}
