import { DateTime } from 'luxon';
import { type Reader, sql } from '../../case/sql.ts';
import type { ChartSpec, Colour, Series } from '../../present/chart.ts';
import { DAY, MINUTE } from '../../present/format.ts';
import { POSITIVE_FROM } from '../../present/replay/alert.ts';
import type { Run } from '../runs/store.ts';
import { watchedQuery } from './selections.ts';

/** In every zone, a day begins on a quarter of an hour. */
const QUARTER = 15 * MINUTE;
const BAR_SHARE = 0.9;

type Part = 'positive' | 'negative' | null;

const PARTS: { part: Part; name: string; colour: Colour }[] = [
  { part: 'positive', name: 'Real reports (positive)', colour: 'teal' },
  { part: 'negative', name: 'Other senses (negative)', colour: 'grey' },
  { part: null, name: 'Posts', colour: 'teal' },
];

interface Day {
  from: number;
  to: number;
  posts: Map<Part, number>;
}

async function countDays(reader: Reader, run: Run, zone: string): Promise<Day[]> {
  const quarters = await reader.all<{ time: number; part: Part; posts: number }>(sql`
    SELECT floor(time / ${QUARTER}) * ${QUARTER} AS time, count(*) AS posts,
      CASE WHEN confidence >= ${POSITIVE_FROM} THEN 'positive'
        WHEN confidence IS NOT NULL THEN 'negative' END AS part
    FROM posts JOIN (SELECT DISTINCT seq, confidence FROM replay_posts WHERE run = ${run.id}) USING (seq)
    GROUP BY 1, 3 ORDER BY 1`);
  const days: Day[] = [];
  for (const { time, part, posts } of quarters) {
    if (time >= (days.at(-1)?.to ?? -Infinity)) {
      const start = DateTime.fromMillis(time, { zone }).startOf('day');
      days.push({
        from: start.toMillis(),
        to: start.plus({ days: 1 }).toMillis(),
        posts: new Map(),
      });
    }
    const counts = days[days.length - 1].posts;
    counts.set(part, (counts.get(part) ?? 0) + posts);
  }
  return days;
}

/** The paper's Figure 2: the watched posts of each day, split by the classifier. */
export async function dailyCounts(reader: Reader, run: Run, zone: string): Promise<ChartSpec> {
  const days = await countDays(reader, run, zone);
  const series = PARTS.filter(({ part }) => days.some(({ posts }) => posts.has(part))).map(
    ({ part, name, colour }): Series => ({
      name,
      colour,
      mark: 'bar',
      barWidth: BAR_SHARE * DAY,
      x: days.map(({ from }) => from),
      y: days.map(({ posts }) => posts.get(part) ?? 0),
      posts: days.map(({ from, to }) => ({ query: watchedQuery(run, part), from, to })),
    }),
  );
  const watched = {
    keywords: 'Posts with a keyword',
    classified: 'Posts classified positive',
    everything: 'Posts in incidents',
  };
  return {
    title: 'Daily counts',
    x: {
      title: 'Day',
      kind: 'time',
      range: days.length > 0 ? [days[0].from, days[days.length - 1].to] : undefined,
    },
    y: { title: watched[run.profile.watch] },
    series,
    stacked: true,
  };
}
