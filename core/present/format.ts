import { DateTime, Duration } from 'luxon';

export const SECOND = 1000;
export const MINUTE = 60 * SECOND;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

const TIME_FORMATS = {
  day: 'd LLL yyyy',
  minute: 'd LLL yyyy, HH:mm',
  second: 'd LLL yyyy, HH:mm:ss',
  clock: 'HH:mm',
};

/** A time in `zone`. The caller names the zone nearby. */
export function formatTime(
  time: number,
  zone: string,
  precision: keyof typeof TIME_FORMATS = 'minute',
): string {
  return DateTime.fromMillis(time, { zone, locale: 'en-US' }).toFormat(TIME_FORMATS[precision]);
}

/** For a page that names the zone once: a long name after each time would clog its sentences. */
export function withoutZone(text: string, zone: string): string {
  if (!zone.includes('/')) return text;
  const mentions = [` (${zone})`, `, ${zone}`, ` ${zone}`];
  return mentions.reduce((rest, mention) => rest.replaceAll(mention, ''), text);
}

/** ISO UTC, with milliseconds only where there are any. */
export function isoTime(time: number): string {
  return new Date(time).toISOString().replace('.000Z', 'Z');
}

/** The two largest units, as in "2 h 5 min". */
export function formatDuration(milliseconds: number): string {
  const { days, hours, minutes, seconds } = Duration.fromMillis(
    Math.round(Math.abs(milliseconds) / SECOND) * SECOND,
  ).shiftTo('days', 'hours', 'minutes', 'seconds');
  const parts = [
    [days, days === 1 ? 'day' : 'days'],
    [hours, 'h'],
    [minutes, 'min'],
    [seconds, 's'],
  ] as const;
  const first = parts.findIndex(([amount]) => amount > 0);
  if (first < 0) return '0 s';
  return parts
    .slice(first, first + 2)
    .filter(([amount]) => amount > 0)
    .map((part) => part.join(' '))
    .join(' ');
}

const NUMBERS = new Intl.NumberFormat('en-US');

export function formatNumber(value: number): string {
  return NUMBERS.format(value);
}

export function formatPercent(share: number, digits = 0): string {
  return `${(100 * share).toFixed(digits)}%`;
}

/** "once", "twice", "1,200 times". */
export function timesOf(count: number): string {
  return ['once', 'twice'][count - 1] ?? `${formatNumber(count)} times`;
}

/** "a, b and c". */
export function listOf(items: string[]): string {
  return new Intl.ListFormat('en-GB').format(items);
}

/** "1 post", "1,200 posts". */
export function countOf(count: number, singular: string, plural = `${singular}s`): string {
  return `${formatNumber(count)} ${count === 1 ? singular : plural}`;
}
