import type { Attribute } from '../schema.ts';

/** Independent authors who stated a value at about one time. */
export interface Claim<Value = number | string> {
  value: Value;
  time: number;
  weight: number;
}

/** A value, with how it stands against the other claims. */
interface Standing<Value> {
  value: Value;
  /** The weight of the claims of exactly this value. */
  own: number;
  /** With those of figures that differ only by rounding or by an update. */
  backing: number;
  /** The time by which half of its own claims had been made. */
  heyday: number;
}

/** More than one author, even if they use the same words. */
export const WELL_SUPPORTED = 1.4;
const NEAR = 0.15;
/** A lone figure is believed if it is at most this many times a well-supported one. */
const LARGEST_STEP = 2;
/** A figure is given up once later, different ones outweigh it this many times. */
const OUTWEIGHED = 2;
/** A much lower figure is as likely the toll of one incident as a denial of the whole. */
const FAR_BELOW = 5;
const FAR_BELOW_WEIGHT = 0.25;
/** A lone figure is not believed either where the ones before it have this many times its support. */
const DROWNED = 25;
/** A revision differs by at most this share, and has at least this share of the support. */
const REVISION = 0.06;
const REVISION_SUPPORT = 0.3;
const MOST_CONTENDERS = 80;

function isNear(a: number | string, b: number | string): boolean {
  if (typeof a === 'string' || typeof b === 'string') return a === b;
  return Math.abs(a - b) <= NEAR * Math.max(a, b);
}

const weightOf = (claims: Claim[]): number => claims.reduce((sum, { weight }) => sum + weight, 0);

function standingsOf<Value extends number | string>(claims: Claim<Value>[]): Standing<Value>[] {
  const byValue = new Map<Value, Claim<Value>[]>();
  for (const claim of claims) {
    if (!byValue.get(claim.value)?.push(claim)) byValue.set(claim.value, [claim]);
  }
  const totals = Array.from(byValue, ([value, stated]) => ({
    value,
    stated,
    weight: weightOf(stated) }));
  return totals
    .toReversed()
    .sort((a, b) => b.weight - a.weight)
    .slice(0, MOST_CONTENDERS)
    .map(({ value, stated, weight }) => {
      let sofar = 0;
      const { time: heyday } =
        stated.find((claim) => (sofar += claim.weight) >= weight / 2) ?? stated[0];
      return {
        value,
        own: weight,
        heyday,
        backing: weightOf(totals.filter((other) => isNear(other.value, value))),
      };
    });
}

/** How much a later claim of `other` counts against `value`. A toll is not denied by a higher one. */
function denial(value: number | string, other: number | string, trend: Attribute['trend']): number {
  if (isNear(value, other)) return 0;
  if (trend !== 'rising') return 1;
  if (other > value) return 0;
  return Number(other) * FAR_BELOW < Number(value) ? FAR_BELOW_WEIGHT : 1;
}

function isGivenUp(
  { value, backing, heyday }: Standing<number | string>,
  claims: Claim[],
  trend: Attribute['trend'],
): boolean {
  const later = claims.filter(({ time }) => time > heyday);
  const against = later.reduce(
    (sum, claim) => sum + claim.weight * denial(value, claim.value, trend),
    0,
  );
  return against > OUTWEIGHED * backing;
}

/** Those that several authors state, and lone ones that are a believable step from such a one. */
function credible<Value extends number | string>(standings: Standing<Value>[]): Standing<Value>[] {
  const supported = standings.filter(({ backing }) => backing >= WELL_SUPPORTED);
  if (supported.length === 0) return standings;
  const isStep = (lone: Standing<Value>, from: Standing<Value>): boolean =>
    lone.heyday >= from.heyday &&
    Math.abs(Math.log(Number(lone.value) / Number(from.value))) <= Math.log(LARGEST_STEP);
  const strongest = standings[0].own;
  return standings.filter(
    (standing) =>
      (supported.includes(standing) || supported.some((from) => isStep(standing, from))) &&
      (standing.backing * DROWNED >= strongest || standing.own >= 2 * WELL_SUPPORTED),
  );
}

/** The best-supported value, or a later one close to it: agencies revise a magnitude by a few tenths. */
function revised<Value extends number | string>(standings: Standing<Value>[]): Standing<Value> | undefined {
  const [first] = standings;
  const versions = standings.filter(
    ({ value, own }) =>
      value === first.value ||
      (Math.abs(Number(value) / Number(first.value) - 1) <= REVISION && own >= Math.max(WELL_SUPPORTED, first.own * REVISION_SUPPORT)),
  );
  return versions.sort((a, b) => b.heyday - a.heyday)[0];
}

/**
 * The value to lead with, given claims in order of time. The paper takes the most frequent, which is
 * right only for what does not change, such as a magnitude. For a toll it is the highest credible
 * figure that later posts did not give up; for what can also fall, the latest such figure.
 */
export function leadingValue<Value extends number | string>(
  claims: Claim<Value>[],
  trend: Attribute['trend'],
): Pick<Standing<Value>, 'value' | 'heyday'> | undefined {
  const standings = standingsOf(claims);
  if (trend === 'fixed') return revised(standings);
  const believed = credible(standings);
  const standing =
    trend === 'peak' ? believed : believed.filter((one) => !isGivenUp(one, claims, trend));
  const best = standing.toSorted((a, b) =>
    trend === 'changing' ? b.heyday - a.heyday || b.own - a.own : Number(b.value) - Number(a.value),
  );
  return best[0] ?? standings[0];
}
