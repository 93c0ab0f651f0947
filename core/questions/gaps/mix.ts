import { HOUR, MINUTE } from '../../present/format.ts';
import { type Gap, LEAST_MISSING } from './gap.ts';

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
/** e^15 is about the number of starting points tried in a large archive. */
const LEAST_EVIDENCE = 15;
/** The kind is back once the evidence has fallen this far from its peak. */
const RETURN_EVIDENCE = 15;
/** If other posts come this much faster than on either side, they have only crowded the kind out. */
const MOST_RISE_OF_OTHERS = 1.5;
/** A collector stops at once. Over a longer flank than this, a subject can simply fade. */
const LONGEST_FLANK = 3 * HOUR;
const SHORTEST_DROPOUT = 5 * MINUTE;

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
 * Page's (1954) cumulative sum from post `first`, of the evidence that the kind's odds have dropped
 * from those just before. Gives the post before which it peaked, and the last post that it read.
 */
function followDrop(
  series: KindSeries,
  first: number,
): { end: number; evidence: number; last: number } {
  const { odds } = runOf(series, first - FLANK, first);
  const ifOther = Math.log((1 + odds) / (1 + odds * DROPPED_ODDS));
  const ifOfKind = ifOther + Math.log(DROPPED_ODDS);
  const peak = { end: first, evidence: 0 };
  let sum = 0;
  let last = first;
  for (; last < series.times.length; last++) {
    sum += series.before[last + 1] > series.before[last] ? ifOfKind : ifOther;
    if (sum > peak.evidence) Object.assign(peak, { end: last + 1, evidence: sum });
    if (sum <= 0 || sum < peak.evidence - RETURN_EVIDENCE) break;
  }
  return { ...peak, last };
}

/** The posts lacking from `first` to `end`, if the kind stopped and came back as a collector does. */
function missingBetween(series: KindSeries, first: number, end: number): number | undefined {
  if (end + FLANK > series.times.length) return undefined;
  const inside = runOf(series, first, end);
  const length = series.times[end] - series.times[first - 1];
  const earlier = runOf(series, first - FLANK, first);
  const later = runOf(series, end, end + FLANK);
  const edges = [
    [earlier, runOf(series, first, Math.min(end, first + FLANK))],
    [later, runOf(series, Math.max(first, end - FLANK), end)],
  ];
  const isAbrupt = edges.every(
    ([flank, within]) =>
      flank.share >= LEAST_SHARE &&
      flank.length <= LONGEST_FLANK &&
      Math.max(within.odds, inside.odds) <= MOST_ODDS_LEFT * flank.odds,
  );
  const usualOthers = Math.max(...[earlier, later].map((run) => (run.others + 1) / run.length));
  const isCrowdedOut = inside.others / length > MOST_RISE_OF_OTHERS * usualOthers;
  // The other posts show how busy the stretch was, night or day.
  const byOthers = inside.others * Math.min(earlier.odds, later.odds);
  const byRate = length * Math.min(...[earlier, later].map((run) => run.ofKind / run.length));
  const missing = Math.min(byOthers, byRate) - inside.ofKind;
  const isGap = isAbrupt && !isCrowdedOut && length >= SHORTEST_DROPOUT;
  return isGap && missing >= LEAST_MISSING ? missing : undefined;
}

/** The stretches in which a common kind of post stops abruptly, and abruptly comes back. */
export function findDropouts(series: KindSeries): Dropout[] {
  const { times, before } = series;
  const dropouts: Dropout[] = [];
  for (let first = FLANK; first < times.length; first++) {
    if (before[first] - before[first - FLANK] < LEAST_SHARE * FLANK) continue;
    const { end, evidence, last } = followDrop(series, first);
    const missing = evidence >= LEAST_EVIDENCE ? missingBetween(series, first, end) : undefined;
    if (missing !== undefined) {
      dropouts.push({ start: times[first - 1], end: times[end], kind: 'mix', missing, evidence });
    }
    first = evidence >= LEAST_EVIDENCE ? end : last;
  }
  return dropouts;
}
