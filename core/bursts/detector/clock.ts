import { quantile } from 'simple-statistics';
import { DAY, HOUR, MINUTE } from '../../present/format.ts';
import { firstAtLeast } from './sorted.ts';
import { type Span, type Stream, TICK } from './stream.ts';

/** After so long a silence the archive begins afresh, so that stray old posts are no history. */
const FRESH_START = 7 * DAY;
const SHORTEST_GAP = 10 * MINUTE;
/** A silence is a gap if even a quiet hour's rate would have put this many voices into it. */
const GAP_VOICES = 12;
const QUIET_QUANTILE = 0.25;
const HOURS_RECALLED = 24;

/** Time as the collection saw it: it stands still during a gap. All are indexed by tick. */
export interface Clock {
  /** The reading at the end of the tick. */
  now: Float64Array;
  /** The reading at the last fresh start. */
  origin: Float64Array;
  /** The reading at the end of the last gap. */
  resumed: Float64Array;
}

/** The first tick, up to `last`, that ends after the clock read `reading`. */
export function tickAfter({ now }: Clock, reading: number, last: number): number {
  return firstAtLeast(now, reading + 1, 0, last + 1);
}

/** Voices a millisecond in one of the quieter hours up to a tick. 0 in an archive's first hour. */
function quietRate(stream: Stream, clock: Clock, tick: number): number {
  const hours = Math.min(HOURS_RECALLED, Math.floor((clock.now[tick] - clock.origin[tick]) / HOUR));
  if (hours === 0) return 0;
  const voicesBy = (hoursAgo: number): number =>
    stream.voicesBefore[tickAfter(clock, clock.now[tick] - hoursAgo * HOUR, tick)];
  const hourly = Array.from({ length: hours }, (_, ago) => voicesBy(ago) - voicesBy(ago + 1));
  return quantile(hourly, QUIET_QUANTILE) / HOUR;
}

/** How much of the stretch from `from` to `to` lies in outages, which are sorted by their start. */
function timeInOutages(outages: Span[], from: number, to: number): number {
  let total = 0;
  for (const { start, end } of outages) {
    const until = Math.min(end, to);
    total += Math.max(0, until - Math.max(start, from));
    from = Math.max(from, until);
  }
  return total;
}

/** A silence is judged when the next post arrives, from the posts before it alone. */
export function clockOf(stream: Stream, declared: Span[]): Clock {
  const { end } = stream;
  const outages = declared.toSorted((a, b) => a.start - b.start);
  const [now, origin, resumed] = [0, 0, -Infinity].map((start) =>
    new Float64Array(end.length).fill(start),
  );
  const clock = { now, origin, resumed };
  now[0] = TICK;
  for (let tick = 1; tick < end.length; tick++) {
    const silence = end[tick] - TICK - end[tick - 1];
    const isFresh = silence >= FRESH_START;
    const isGap =
      silence >= SHORTEST_GAP && quietRate(stream, clock, tick - 1) * silence >= GAP_VOICES;
    const lost = isGap ? silence : timeInOutages(outages, end[tick - 1], end[tick] - TICK);
    const begins = now[tick - 1] + (isFresh ? silence : silence - lost);
    now[tick] = begins + TICK;
    origin[tick] = isFresh ? begins : origin[tick - 1];
    resumed[tick] = lost > 0 && !isFresh ? begins : resumed[tick - 1];
  }
  return clock;
}
