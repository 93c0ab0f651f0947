import { quickselect } from 'simple-statistics';
import { DAY, MINUTE } from '../../present/format.ts';
import { LEAST_HISTORY_VOICES } from './baseline.ts';
import { tickAfter } from './clock.ts';
import { firstAtLeast } from './sorted.ts';
import type { TermCounts } from './term-counts.ts';
import type { Timeline } from './timeline.ts';

/** Rates that a term has shown often enough for them to be no news. */
export interface Usual {
  share: number;
  volume: number;
}

const NOTHING_USUAL: Usual = { share: 0, volume: 0 };

const LASTING_SPAN = DAY;
const MOST_SLICES = 24;
const SHORTEST_SLICE = 5 * MINUTE;

const LEAST_DAYS = 3;
const MOST_DAYS = 7;
/** The same time on an earlier day, give or take this. */
const DAILY_MARGIN = 10 * MINUTE;
/** A habit shows on nearly every day. One earlier burst at the same hour is none. */
const HABIT_QUANTILE = 0.25;

function lowQuantile(values: number[], quantile: number): number {
  if (values.length === 0) return 0;
  const place = Math.floor((values.length - 1) * quantile);
  quickselect(values, place);
  return values[place];
}

/** A quantile of the term's rates over stretches of one length, given as pairs of ticks. */
function usualOver(
  { voicesBefore }: Timeline,
  term: TermCounts,
  stretches: [start: number, end: number][],
  { length, quantile }: { length: number; quantile: number },
): Usual {
  const shares: number[] = [];
  const volumes: number[] = [];
  let heard = 0;
  for (const [start, end] of stretches) {
    const uses = term.between(start, end);
    const voices = voicesBefore[end] - voicesBefore[start];
    if (voices > 0) shares.push(uses / voices);
    volumes.push(uses / length);
    heard += voices;
  }
  if (heard < LEAST_HISTORY_VOICES) return NOTHING_USUAL;
  return { share: lowQuantile(shares, quantile), volume: lowQuantile(volumes, quantile) };
}

/**
 * The median over the last day, or over the archive so far if it is younger. A burst leaves it
 * alone until it has filled half that time, and is then a lasting change.
 */
export function lastingLevel(timeline: Timeline, term: TermCounts, tick: number): Usual {
  const until = timeline.now[tick] - SHORTEST_SLICE;
  const span = Math.min(LASTING_SPAN, until - timeline.origin[tick]);
  if (span <= 0) return NOTHING_USUAL;
  const count = Math.min(MOST_SLICES, Math.ceil(span / SHORTEST_SLICE));
  const length = span / count;
  const slices: [number, number][] = [];
  let end = tickAfter(timeline, Math.round(until), tick);
  for (let ago = 1; ago <= count; ago++) {
    const start = tickAfter(timeline, Math.round(until - ago * length), tick);
    slices.push([start, end]);
    end = start;
  }
  return usualOver(timeline, term, slices, { length, quantile: 0.5 });
}

/** The term's rates at this time of day, once enough earlier days have posts then. */
export function dailyHabit(
  timeline: Timeline,
  term: TermCounts,
  tick: number,
  window: number,
): Usual {
  const { end } = timeline;
  const days: [number, number][] = [];
  let daysWithout = 0;
  for (let ago = 1; ago <= MOST_DAYS; ago++) {
    const then = end[tick] - ago * DAY;
    const start = firstAtLeast(end, then - window - DAILY_MARGIN + 1, 0, tick);
    const stop = firstAtLeast(end, then + DAILY_MARGIN + 1, start, tick);
    if (stop === start) continue;
    if (term.between(start, stop) === 0 && ++daysWithout > MOST_DAYS * HABIT_QUANTILE)
      return NOTHING_USUAL;
    days.push([start, stop]);
  }
  if (days.length < LEAST_DAYS) return NOTHING_USUAL;
  const length = window + 2 * DAILY_MARGIN;
  return usualOver(timeline, term, days, { length, quantile: HABIT_QUANTILE });
}
