import { FixedOffsetZone, Info, type Zone } from 'luxon';
import { WrongUsage } from '../../errors.ts';
import { DAY, HOUR, MINUTE } from '../../present/format.ts';

/** Hours ahead of UTC. Names that several zones share, such as IST and CST, are left out. */
const ABBREVIATIONS = new Map(
  Object.entries({
    ...{ Z: 0, UT: 0, UTC: 0, GMT: 0, WET: 0, WEST: 1, BST: 1, CET: 1, CEST: 2, EET: 2, EEST: 3 },
    ...{ EST: -5, EDT: -4, CDT: -5, MST: -7, MDT: -6, PST: -8, PDT: -7, AKST: -9, AKDT: -8 },
    ...{ HST: -10, MSK: 3, PKT: 5, NPT: 5.75, PHT: 8, SGT: 8, HKT: 8, JST: 9, KST: 9, SAST: 2 },
    ...{ AWST: 8, ACST: 9.5, ACDT: 10.5, AEST: 10, AEDT: 11, NZST: 12, NZDT: 13 },
  }),
);
const OFFSET = /^(?:UTC|GMT)? ?([+-])(\d\d?):?(\d\d)?$/i;
/** Clocks change on the hour or the half hour. */
const STEADY = 30 * MINUTE;

/** How far ahead of UTC a written offset or abbreviation is, in milliseconds. */
export function offsetNamed(name: string): number | undefined {
  const [, sign, hours, minutes = 0] = OFFSET.exec(name) ?? [];
  if (sign) return (sign === '-' ? -1 : 1) * (Number(hours) * HOUR + Number(minutes) * MINUTE);
  const known = ABBREVIATIONS.get(name.toUpperCase());
  return known === undefined ? undefined : known * HOUR;
}

function zoneNamed(name: string): Zone {
  const offset = offsetNamed(name.trim());
  const zone =
    offset === undefined
      ? Info.normalizeZone(name.trim())
      : FixedOffsetZone.instance(offset / MINUTE);
  if (zone.isValid) return zone;
  throw new WrongUsage(
    `"${name}" is not a time zone. Give a name such as Australia/Sydney, or +10:00.`,
  );
}

/** Returns a function from what a clock in the zone shows to UTC. */
export function clockIn(name: string): (wall: number) => number {
  const zone = zoneNamed(name);
  if (zone.isUniversal) {
    const offset = zone.offset(0) * MINUTE;
    return (wall) => wall - offset;
  }
  // Asking for an offset is slow, so each answer is kept.
  const offsets = new Map<number, number>();
  return (wall) => {
    const period = Math.floor(wall / STEADY);
    let offset = offsets.get(period);
    if (offset === undefined) offsets.set(period, (offset = offsetAt(zone, wall)));
    return wall - offset;
  };
}

/** In the hour that a clock shows twice, the first is meant. */
function offsetAt(zone: Zone, wall: number): number {
  const [before, after] = [wall - DAY, wall + DAY].map((time) => zone.offset(time) * MINUTE);
  return [before, after].find((offset) => zone.offset(wall - offset) * MINUTE === offset) ?? before;
}
