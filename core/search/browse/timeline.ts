import { DateTime } from 'luxon';
import type { Case } from '../../case/case.ts';
import { displayZone } from '../../case/settings.ts';
import { sql, type Sql } from '../../case/sql.ts';
import { DAY, HOUR, MINUTE, SECOND } from '../../present/format.ts';
import type { Selection } from '../../present/selection.ts';
import { indexOf } from '../index/keeper.ts';
import { type Build, withKept } from './kept.ts';
import { withMatches } from './matches.ts';

/** Matches over time. Bar `i` starts at `start + i * width`. */
export interface Timeline {
  start: number;
  width: number;
  timed: number[];
  /** Posts with a date and no time, spread evenly over their day so that they draw no peak. */
  dateOnly: number[];
  undated: number;
}

interface Extent {
  dateOnly: boolean;
  first: number;
  last: number;
}

/** How many posts fall in a bar or, with a date but no time, on a day. The undated have no step. */
export interface Step {
  isDay: boolean;
  step: number | null;
  posts: number;
}

export interface Bars {
  start: number;
  width: number;
  count: number;
}

const MOST_BARS = 200;
const WIDTHS = [
  ...[1, 2, 5, 10, 30].map((seconds) => seconds * SECOND),
  ...[1, 2, 5, 10, 15, 30].map((minutes) => minutes * MINUTE),
  ...[1, 2, 3, 6, 12].map((hours) => hours * HOUR),
  ...[1, 2, 7, 14, 28, 91].map((days) => days * DAY),
];

/** The moment at which a date-only post's day begins in the display zone. */
function startOfDay(time: number, zone: string): number {
  const day = DateTime.fromMillis(time, { zone: 'UTC' }).startOf('day');
  return day.setZone(zone, { keepLocalTime: true }).toMillis();
}

/** Bars of a round width that start at a round time on the wall. */
function barsOver(from: number, to: number, zone: string, narrowest: number): Bars {
  const least = Math.max(narrowest, (to - from) / MOST_BARS);
  const width = WIDTHS.find((round) => round >= least) ?? Math.ceil(least / DAY) * DAY;
  const midnight = DateTime.fromMillis(from, { zone }).startOf('day').toMillis();
  const start = midnight + Math.floor((from - midnight) / width) * width;
  return { start, width, count: Math.max(1, Math.ceil((to - start) / width)) };
}

/** The first and last times of the case's timed posts, and of its date-only ones. */
function extentsOf(theCase: Case, signal: AbortSignal): Promise<Extent[]> {
  const build: Build = (table, stop) =>
    theCase.all(
      sql`CREATE TABLE ${table} AS SELECT date_only AS dateOnly, min(time) AS first, max(time) AS last
          FROM posts WHERE time IS NOT NULL GROUP BY date_only`,
      stop,
    );
  const read = (table: Sql): Promise<Extent[]> => theCase.all(sql`FROM ${table}`);
  return withKept(theCase, { name: 'extents', build }, read, signal);
}

/** The bars for a window or, where it is open, for the whole case. */
function barsOf(extents: Extent[], window: Selection, zone: string): Bars {
  if (extents.length === 0) return { start: 0, width: DAY, count: 0 };
  const moments = extents.flatMap(({ dateOnly, first, last }) =>
    dateOnly ? [startOfDay(first, zone), startOfDay(last + DAY, zone)] : [first, last + 1],
  );
  const narrowest = extents.every(({ dateOnly }) => dateOnly) ? DAY : SECOND;
  const from = window.from ?? Math.min(...moments);
  return barsOver(from, window.to ?? Math.max(...moments), zone, narrowest);
}

function spreadOverDay(counts: number[], bars: Bars, dayStart: number, posts: number): void {
  const { start, width } = bars;
  if (width >= DAY) {
    // By its noon, since summer time moves the bars' edges an hour from midnight.
    const bar = Math.floor((dayStart + DAY / 2 - start) / width);
    if (bar in counts) counts[bar] += posts;
    return;
  }
  for (let bar = 0; bar < counts.length; bar++) {
    const from = Math.max(dayStart, start + bar * width);
    const to = Math.min(dayStart + DAY, start + (bar + 1) * width);
    if (to > from) counts[bar] += (posts * (to - from)) / DAY;
  }
}

async function tally(
  theCase: Case,
  query: string,
  bars: Bars,
  signal: AbortSignal,
): Promise<Step[]> {
  const index = await indexOf(theCase);
  if (index) return index.chronology.tally(await index.select({ query }, signal), bars);
  const { start, width, count } = bars;
  const read = (matches: Sql): Promise<Step[]> =>
    theCase.all(
      sql`SELECT date_only AS isDay, count(*) AS posts,
            floor(CASE WHEN date_only THEN time / ${DAY} ELSE (time - ${start}) / ${width} END) AS step
          FROM ${matches}
          WHERE date_only OR time IS NULL OR (time >= ${start} AND time < ${start + count * width})
          GROUP BY isDay, step ORDER BY step`,
      signal,
    );
  return withMatches(theCase, { query }, read, signal);
}

/** A query's matches over the time range of `window`. */
export async function readTimeline(
  theCase: Case,
  window: Selection,
  signal: AbortSignal,
): Promise<Timeline> {
  const zone = await displayZone(theCase);
  const bars = barsOf(await extentsOf(theCase, signal), window, zone);
  const { start, width, count } = bars;
  const zeros = (): number[] => new Array<number>(count).fill(0);
  const timeline = { start, width, timed: zeros(), dateOnly: zeros(), undated: 0 };
  for (const { isDay, step, posts } of await tally(theCase, window.query, bars, signal)) {
    if (step === null) timeline.undated += posts;
    else if (isDay) spreadOverDay(timeline.dateOnly, bars, startOfDay(step * DAY, zone), posts);
    else timeline.timed[step] = posts;
  }
  return timeline;
}
