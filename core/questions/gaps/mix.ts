import { bisectLeft } from 'd3-array';
import { HOUR, MINUTE } from '../../present/format.ts';
import type { Gap } from '../../present/questions/gaps.ts';
import { LEAST_MISSING } from './gap.ts';

/** Posts in order of time, and which of them are of one kind, such as those with a keyword. */
export interface KindSeries {
  times: Float64Array;
  /** `before[i]` is how many of the first `i` posts are of the kind. */
  before: Uint32Array;
}

export interface Dropout extends Gap {
  missing: number;
  /** The log likelihood ratio of a dropout against none. */
  evidence: number;
}

/** The number of posts on each side of an edge that are compared. */
const FLANK = 60;
/** A kind must be this much of the posts on both sides for its loss to be an outage. */
const LEAST_SHARE = 0.25;
/** A dropout cuts the kind's odds to this fraction, which the running test looks for. */
const DROPPED_ODDS = 0.05;
/** Next to each edge, and overall, the kind's odds must be below this fraction of the flank's. */
const MOST_ODDS_LEFT = 0.2;
/** e^15 is about the number of starting points tried in a large archive, over all its keywords. */
const LEAST_EVIDENCE = 15;
/** The kind is back once the evidence has fallen this far from its peak. */
const RETURN_EVIDENCE = 15;
/** If other posts come this much faster than on either side, they have only crowded the kind out. */
const MOST_RISE_OF_OTHERS = 1.5;
/** A collector stops at once. Over a longer flank than this, a subject can simply fade. */
const LONGEST_FLANK = 3 * HOUR;
const SHORTEST_DROPOUT = 5 * MINUTE;
/** Posts in a block, for measuring how much the mix wanders. */
const BLOCK = 20;

interface Run {
  share: number;
  /** With half a post added to each side, so that it is never zero or infinite. */
  odds: number;
  length: number;
  ofKind: number;
  others: number;
}

function runOf({ times, before }: KindSeries, first: number, end: number): Run {
  const ofKind = before[end] - before[first];
  const others = end - first - ofKind;
  return {
    share: ofKind / (end - first),
    odds: (ofKind + 0.5) / (others + 0.5),
    length: times[end - 1] - times[first],
    ofKind,
    others,
  };
}

/**
 * How much more the kind's count differs between neighbouring blocks than chance allows. Retweets
 * come in runs, so evidence is divided by this, as in quasi-likelihood (Wedderburn 1974).
 */
function dispersionOf({ times, before }: KindSeries): number {
  let observed = 0;
  let byChance = 0;
  for (let middle = BLOCK; middle + BLOCK <= times.length; middle += BLOCK) {
    const earlier = before[middle] - before[middle - BLOCK];
    const later = before[middle + BLOCK] - before[middle];
    const share = (earlier + later) / (2 * BLOCK);
    observed += (earlier - later) ** 2;
    byChance += 2 * BLOCK * share * (1 - share);
  }
  return observed > byChance ? observed / byChance : 1;
}

/** The posts for as long before a stretch, and for as long after it, as the stretch lasts. */
function surroundings(series: KindSeries, first: number, end: number): Run[] {
  const { times } = series;
  const length = times[end] - times[first - 1];
  const earliest = Math.min(first - FLANK, bisectLeft(times, times[first - 1] - length));
  const latest = Math.max(end + FLANK, bisectLeft(times, times[end] + length));
  return [runOf(series, earliest, first), runOf(series, end, latest)];
}

/**
 * Page's (1954) cumulative sum from post `first`, of the evidence that the kind's odds have dropped
 * from those just before. Gives its peak, the post after the peak, and the last post that it read.
 */
function followDrop(
  series: KindSeries,
  first: number,
): { peak: number; end: number; last: number } {
  const { odds } = runOf(series, first - FLANK, first);
  const ifOther = Math.log((1 + odds) / (1 + odds * DROPPED_ODDS));
  const ifOfKind = ifOther + Math.log(DROPPED_ODDS);
  let peak = 0;
  let end = first;
  let sum = 0;
  let last = first;
  for (; last < series.times.length; last++) {
    sum += series.before[last + 1] > series.before[last] ? ifOfKind : ifOther;
    if (sum > peak) [peak, end] = [sum, last + 1];
    if (sum <= 0 || sum < peak - RETURN_EVIDENCE) break;
  }
  return { peak, end, last };
}

/** The posts lacking from `first` to `end`, if the kind stopped and came back as a collector does. */
function missingBetween(series: KindSeries, first: number, end: number): number | undefined {
  if (end + FLANK > series.times.length) return undefined;
  const inside = runOf(series, first, end);
  const length = series.times[end] - series.times[first - 1];
  const earlier = runOf(series, first - FLANK, first);
  const later = runOf(series, end, end + FLANK);
  const flanks = [earlier, later];
  const around = [...flanks, ...surroundings(series, first, end)];
  const fallsFrom = (side: Run, within: Run): boolean => within.odds <= MOST_ODDS_LEFT * side.odds;

  // A passing story is common only for a moment, and a collector's keyword all along.
  const isStaple = around.every((side) => side.share >= LEAST_SHARE && fallsFrom(side, inside));
  const isAbrupt =
    flanks.every((flank) => flank.length <= LONGEST_FLANK) &&
    fallsFrom(earlier, runOf(series, first, Math.min(end, first + FLANK))) &&
    fallsFrom(later, runOf(series, Math.max(first, end - FLANK), end));
  const usualOthers = Math.max(...flanks.map((flank) => (flank.others + 1) / flank.length));
  const isCrowdedOut = inside.others / length > MOST_RISE_OF_OTHERS * usualOthers;
  if (!isStaple || !isAbrupt || isCrowdedOut || length < SHORTEST_DROPOUT) return undefined;

  // The other posts show how busy the stretch was, night or day.
  const byOthers = inside.others * Math.min(...around.map((side) => side.odds));
  const byRate = length * Math.min(...flanks.map((flank) => flank.ofKind / flank.length));
  const missing = Math.min(byOthers, byRate) - inside.ofKind;
  return missing >= LEAST_MISSING ? missing : undefined;
}

/** The stretches in which a common kind of post stops abruptly, and abruptly comes back. */
export function findDropouts(series: KindSeries): Dropout[] {
  const { times, before } = series;
  const dropouts: Dropout[] = [];
  const dispersion = dispersionOf(series);
  for (let first = FLANK; first < times.length; first++) {
    if (before[first] - before[first - FLANK] < LEAST_SHARE * FLANK) continue;
    const { end, last, peak } = followDrop(series, first);
    const evidence = peak / dispersion;
    const missing = evidence >= LEAST_EVIDENCE ? missingBetween(series, first, end) : undefined;
    if (missing === undefined) {
      first = Math.min(last, first + FLANK);
    } else {
      dropouts.push({ start: times[first - 1], end: times[end], kind: 'mix', missing, evidence });
      first = end;
    }
  }
  return dropouts;
}
