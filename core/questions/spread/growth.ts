import { type Reader, sql } from '../../case/sql.ts';
import type { Series } from '../../present/chart.ts';
import { selectionSql } from '../../search/selection.ts';

const STEPS = 120;

/** The running total of a query's posts over time, as a line whose points lead to the posts so far. */
export async function growthOf(reader: Reader, name: string, query: string): Promise<Series> {
  const where = await selectionSql(reader, { query });
  const points = await reader.all<{ time: number; total: number }>(sql`
    WITH times AS MATERIALIZED (SELECT time FROM posts WHERE time IS NOT NULL AND ${where}),
    span AS (SELECT min(time) AS first, greatest(max(time) - min(time), 1) AS length FROM times),
    steps AS (
      SELECT max(time) AS time, count(*) AS added FROM times, span
      GROUP BY ceil(${STEPS} * (times.time - first) / length))
    SELECT time, sum(added) OVER (ORDER BY time) AS total FROM steps ORDER BY time`);
  return {
    name,
    mark: 'step',
    x: points.map(({ time }) => time),
    y: points.map(({ total }) => total),
    posts: points.map(({ time }) => ({ query, to: time + 1 })),
  };
}
