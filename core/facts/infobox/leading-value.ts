import type { Attribute } from '../schema.ts';

type Value = number | string;
type Trend = Attribute['trend'];

/** Pages and posts with no date are taken to come after all others. */
export const UNDATED = 8.64e15;

/** Independent authors who stated a value at about one time. */
export interface Claim {
  value: Value;
  time: number;
  weight: number;
  /** Feared or estimated, and not counted. */
  isFeared: boolean;
}

/** A value, with how it stands among the other claims. */
interface Standing {
  value: Value;
  /** The weight of the claims of exactly this value. */
  own: number;
  /** With those of figures that differ only by rounding or by an update. */
  backing: number;
  /** The time by which half of its own claims had been made. */
  heyday: number;
  isFeared: boolean;
}

// These thresholds were chosen by reading the infoboxes of other events; see docs/facts.md.

/** More than one author, even if they use the same words. */
export const WELL_SUPPORTED = 1.4;
const NEAR = 0.15;
/** Among very many authors a few always agree on a slip, so a figure needs this share of the best. */
const LEAST_SHARE = 0.02;
/** Where few post at all, a lone figure is believed if it is a step this small from a sound one. */
const LARGEST_STEP = 1.6;
const FEW = 10;
/** A figure is given up once a closing stretch of claims is against it by this much... */
const OUTWEIGHED = 5;
/** ...and weighs at least this, and this share of all that was said for the figure. */
const LEAST_AGAINST = 4;
const LEAST_AGAINST_SHARE = 0.35;
/** A toll has climbed if this many earlier figures lie between these shares of it. */
const RUNGS = { count: 2, from: 0.25, to: 0.7 };
/** Lower figures after such a toll are mostly stale, or those of one town or one fire. */
const AFTER_CLIMB_WEIGHT = 0.1;
/** Retellings drop the hedge, so a figure is a feared one if this share of its claims keep it. */
const FEARED_SHARE = 0.2;
/** A revision differs by at most this share, and has at least this share of the support. */
export const REVISION = 0.06;
const REVISION_SUPPORT = 0.3;
const MOST_CONTENDERS = 80;

function isNear(a: Value, b: Value, share = NEAR): boolean {
  if (typeof a === 'string' || typeof b === 'string') return a === b;
  return Math.abs(a - b) <= share * Math.max(a, b);
}

const isStep = (a: Value, b: Value, times: number): boolean => isNear(a, b, 1 - 1 / times);

const weightOf = (claims: { weight: number }[]): number =>
  claims.reduce((sum, { weight }) => sum + weight, 0);

/** The best supported first, and of equals the latest. */
function standingsOf(claims: Claim[]): Standing[] {
  const byValue = new Map<Value, Claim[]>();
  for (const claim of claims) {
    if (!byValue.get(claim.value)?.push(claim)) byValue.set(claim.value, [claim]);
  }
  const totals = Array.from(byValue, ([value, stated]) => ({
    value,
    stated,
    weight: weightOf(stated),
  }));
  return totals
    .toReversed()
    .sort((a, b) => b.weight - a.weight)
    .slice(0, MOST_CONTENDERS)
    .map(({ value, stated, weight }) => {
      let sofar = 0;
      const middle = stated.find((claim) => (sofar += claim.weight) >= weight / 2) ?? stated[0];
      const backing = weightOf(totals.filter((other) => isNear(other.value, value)));
      const isFeared = weightOf(stated.filter((claim) => claim.isFeared)) >= FEARED_SHARE * weight;
      return { value, own: weight, backing, heyday: middle.time, isFeared };
    });
}

/** A true toll climbs by steps, where a rumour or a figure from elsewhere stands alone. */
function hasClimbed({ value, heyday }: Standing, claims: Claim[]): boolean {
  const rungs = new Set<Value>();
  for (const claim of claims) {
    if (claim.time > heyday) break;
    const share = Number(claim.value) / Number(value);
    if (share >= RUNGS.from && share <= RUNGS.to) rungs.add(claim.value);
    if (rungs.size === RUNGS.count) return true;
  }
  return false;
}

/** A feared toll gives way once lower ones have been counted, however often it is repeated. */
function isOvertakenByCounts({ value, heyday, isFeared }: Standing, claims: Claim[]): boolean {
  const isCount = (claim: Claim): boolean =>
    claim.time > heyday && !claim.isFeared && claim.value < value && !isNear(claim.value, value);
  return isFeared && weightOf(claims.filter(isCount)) >= LEAST_AGAINST;
}

/** Whether people stopped giving a figure and went on to give others, as they do with a rumour. */
function isGivenUp(standing: Standing, claims: Claim[], trend: Trend): boolean {
  if (trend === 'peak') return false;
  if (isOvertakenByCounts(standing, claims)) return true;
  const { value, backing, heyday } = standing;
  const least = Math.max(LEAST_AGAINST_SHARE * backing, Math.min(LEAST_AGAINST, 2 * backing));
  const denial = trend === 'rising' && hasClimbed(standing, claims) ? AFTER_CLIMB_WEIGHT : 1;
  let [kept, against] = [0, 0];
  for (let at = claims.length - 1; at >= 0 && claims[at].time > heyday; at--) {
    const claim = claims[at];
    if (isNear(claim.value, value)) kept += claim.weight;
    // A toll is not denied by a higher one.
    else if (trend !== 'rising' || claim.value < value) against += claim.weight * denial;
    if (against >= least && against > OUTWEIGHED * kept) return true;
  }
  return false;
}

/** Of the figures still `held`: those of several authors, and lone ones that such figures lead up to. */
function credible(held: Standing[], strongest: number): Standing[] {
  const least = Math.max(WELL_SUPPORTED, LEAST_SHARE * strongest);
  return held.filter((standing) => {
    if (standing.own >= least) return true;
    const near = held.filter(
      (other) => other !== standing && isStep(other.value, standing.value, LARGEST_STEP),
    );
    const leadsUp = ({ backing, heyday }: Standing): boolean =>
      backing >= WELL_SUPPORTED && heyday <= standing.heyday;
    return near.some(leadsUp) && near.every(({ own }) => own < FEW);
  });
}

/** The best-supported value, or a later one close to it: agencies revise a magnitude by a few tenths. */
function revised(standings: Standing[]): Standing {
  const [best, ...rest] = standings.toSorted((a, b) => b.own - a.own || a.heyday - b.heyday);
  const least = Math.max(WELL_SUPPORTED, best.own * REVISION_SUPPORT);
  const revisions = rest.filter(
    ({ value, own }) => own >= least && isNear(value, best.value, REVISION),
  );
  return [best, ...revisions].sort((a, b) => b.heyday - a.heyday)[0];
}

/** "About 350" is a rounding of a better-supported 346, and no news. */
function unrounded(best: Standing, believed: Standing[]): Standing {
  const isExact = ({ value, own }: Standing): boolean =>
    own > best.own && Number(value) % 10 !== 0 && isNear(value, best.value, REVISION);
  return (Number(best.value) % 10 === 0 && believed.find(isExact)) || best;
}

/**
 * The value to lead with, given claims in order of time. The paper takes the most frequent, which
 * suits only what does not change, such as a magnitude. For a toll it is the highest credible figure
 * that was not given up; for what can also fall, the latest.
 */
export function leadingValue(claims: Claim[], trend: Trend): Standing | undefined {
  if (claims.length === 0) return undefined;
  const standings = standingsOf(claims);
  if (trend === 'fixed') return revised(standings);
  const held = standings.filter((standing) => !isGivenUp(standing, claims, trend));
  const believed = credible(held, standings[0].own);
  const [best] = (believed.length > 0 ? believed : held).sort((a, b) =>
    trend === 'changing' ? b.heyday - a.heyday || b.own - a.own : Number(b.value) - Number(a.value),
  );
  return best ? unrounded(best, believed) : standings[0];
}
