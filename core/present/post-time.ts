import { DateTime, IANAZone } from 'luxon';
import { formatTime, MINUTE } from './format.ts';
import type { Selection } from './selection.ts';

/** When a post was made, with its offset from UTC, claiming no more than its archive says. */
export function formatPostTime(
  { time, dateOnly }: { time: number | null; dateOnly: boolean },
  zone: string,
): string {
  if (time === null) return 'Undated';
  if (dateOnly) return `${formatTime(time, 'UTC', 'day')}, time unknown`;
  // An offset is shorter than a zone's name, and tells apart the hour that a change of clocks repeats.
  const offset = zone === 'UTC' ? '' : IANAZone.create(zone).formatOffset(time, 'narrow');
  return `${formatTime(time, zone, 'second')} UTC${offset}`;
}

/** A selection's time range in a few words. The caller names the zone. */
export function describeRange({ from, to }: Selection, zone: string): string {
  const hasSeconds = [from, to].some((time = 0) => time % MINUTE !== 0);
  const [start, end] = [from, to].map(
    (time) => time !== undefined && formatTime(time, zone, hasSeconds ? 'second' : 'minute'),
  );
  if (!start) return end ? `Before ${end}` : 'All times';
  if (!end) return `From ${start}`;
  const [day] = start.split(', ');
  return `${start} to ${end.startsWith(day) ? end.slice(`${day}, `.length) : end}`;
}

export const HOW_TO_TYPE_TIME = 'write a date as 2013-04-18, or a time as 2013-04-18T14:30.';

/** A year-first date or time, in `zone` unless it names another. NaN if it is none. */
export function readTypedTime(text: string, zone: string): number {
  const iso = text
    .trim()
    .toUpperCase()
    .replaceAll('/', '-')
    // Twitter writes 2013-04-18_00:50:00_UTC.
    .replace(/[_ ]UTC$/, 'Z')
    .replace(/[_ ]+/, 'T')
    .replace(/(?<=[-T])\d(?!\d)/g, '0$&');
  return /^\d{4}(-|$|\d{4})/.test(iso) ? DateTime.fromISO(iso, { zone }).toMillis() : NaN;
}
