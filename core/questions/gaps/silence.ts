import { bisectLeft } from 'd3-array';
import { DAY, HOUR, MINUTE, SECOND } from '../../present/format.ts';
import type { Gap } from '../../present/questions/gaps.ts';
import { LEAST_MISSING } from './gap.ts';

/** Collectors pause for less than this in ordinary running. */
const SHORTEST_SILENCE = MINUTE;
/**
 * The earlier rate is the lower of those over this many posts and over the last `LEAST_MISSING`.
 * The short run follows the fall into night, and the long one is not fooled by a flurry.
 */
const LONG_RUN = 100;
/** At the later rate too the silence must be unlikely (e^-5), or it is only the end of a burst. */
const LEAST_MISSING_AT_LATER_RATE = 5;
/** A silence of this length or more may be a night. */
const SHORTEST_NIGHT = HOUR;
const DAYS_COMPARED = 7;
/** Night lowers the rate by at most this, so a busy collector that stops every night is noticed. */
const QUIETEST_NIGHT = 0.1;
const CLOCK_STEPS = [DAY, HOUR, 30 * MINUTE, 15 * MINUTE, 10 * MINUTE, 5 * MINUTE, MINUTE, SECOND];

/** The step to which the times around `at` were rounded, such as whole hours. */
function clockStep(times: Float64Array, at: number): number {
  const nearby = times.subarray(Math.max(0, at - LONG_RUN), at + LONG_RUN);
  return CLOCK_STEPS.find((step) => nearby.every((time) => (time - times[at]) % step === 0)) ?? 0;
}

/** Posts a millisecond over a run of posts. Rounded times hide up to a `step` of its length. */
function rateOver(times: Float64Array, first: number, last: number, step: number): number {
  const run = times.subarray(Math.max(0, first), last + 1);
  const length = run[run.length - 1] - run[0];
  return length === 0 ? run.length / step : (run.length - 1) / length;
}

/** How quiet the hours of a silence are on other days, against the hours just before them. */
function nightFactor(times: Float64Array, start: number, end: number): number {
  const length = end - start;
  if (length < SHORTEST_NIGHT || length >= DAY) return 1;
  const between = (from: number, to: number): number =>
    bisectLeft(times, to) - bisectLeft(times, from);
  let [evenings, nights] = [0, 0];
  for (let shift = -DAYS_COMPARED * DAY; shift <= DAYS_COMPARED * DAY; shift += DAY) {
    const isCovered = start + shift - length >= times[0] && end + shift <= times[times.length - 1];
    if (shift === 0 || !isCovered) continue;
    evenings += between(start + shift - length, start + shift);
    nights += between(start + shift, end + shift);
  }
  return evenings < LEAST_MISSING ? 1 : Math.min(1, Math.max(QUIETEST_NIGHT, nights / evenings));
}

/** The posts that the earlier rate predicts between post `last` and the next, if it is a gap. */
function missingAfter(times: Float64Array, last: number): number | undefined {
  const step = clockStep(times, last);
  const length = times[last + 1] - times[last] - step;
  if (length < SHORTEST_SILENCE) return undefined;
  const busyLength = length * nightFactor(times, times[last], times[last + 1]);
  const longRate = rateOver(times, last - LONG_RUN, last, step);
  const missing =
    busyLength * Math.min(longRate, rateOver(times, last - LEAST_MISSING, last, step));
  const atLaterRate = length * rateOver(times, last + 1, last + 1 + LEAST_MISSING, step);
  const isGap = missing >= LEAST_MISSING && atLaterRate >= LEAST_MISSING_AT_LATER_RATE;
  return isGap ? Math.round(missing) : undefined;
}

/** The silences in which the earlier rate predicts `LEAST_MISSING` posts. `times` are sorted. */
export function findSilences(times: Float64Array): Gap[] {
  const gaps: Gap[] = [];
  for (let last = LEAST_MISSING; last + 1 < times.length; last++) {
    const [start, end] = [times[last], times[last + 1]];
    if (end - start < Math.max(SHORTEST_SILENCE, start - times[last - LEAST_MISSING])) continue;
    const missing = missingAfter(times, last);
    if (missing !== undefined) gaps.push({ start, end, kind: 'silence', missing });
  }
  return gaps;
}
