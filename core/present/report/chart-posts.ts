import type { ChartSpec } from '../chart.ts';
import { EVERYTHING, type Selection } from '../selection.ts';

/** A longer query would be of no use to a reader. */
const MOST_QUERIES = 12;

/** The posts that a whole chart is drawn from: those of its points taken together. */
export function postsOfChart({ series }: ChartSpec): Selection {
  const points = series.flatMap(({ posts = [] }) => posts).filter((point) => point !== null);
  const queries = [...new Set(points.map(({ query }) => query))];
  if (queries.length > MOST_QUERIES || queries.length === 0) return EVERYTHING;
  const from = points.reduce((least, point) => Math.min(least, point.from ?? -Infinity), Infinity);
  const to = points.reduce((most, point) => Math.max(most, point.to ?? Infinity), -Infinity);
  return {
    query: queries.includes('') ? '' : queries.join(' OR '),
    ...(Number.isFinite(from) && { from }),
    ...(Number.isFinite(to) && { to }),
  };
}
