import { Refusal } from '../../errors.ts';
import { DAY } from '../../present/format.ts';
import type { DateOrder } from './dates.ts';
import { readWrittenTime } from './written.ts';
import { clockIn } from './zones.ts';

export interface ParsedTime {
  /** Milliseconds since 1970, UTC. For a date alone, the start of that day in the zone. */
  time: number;
  dateOnly: boolean;
}

/** The order that a date shows by itself, `either` if it could be two days, else undefined. */
export function orderShownBy(text: string): DateOrder | 'either' | undefined {
  const dayFirst = readWrittenTime(text, 'dmy');
  const monthFirst = readWrittenTime(text, 'mdy');
  if (dayFirst?.wall === monthFirst?.wall) return undefined;
  if (dayFirst && monthFirst) return 'either';
  return dayFirst ? 'dmy' : 'mdy';
}

/** The order of day and month in a column, if any of its dates settles it. */
export function dateOrderOf(texts: string[]): DateOrder | undefined {
  const shown = texts.map(orderShownBy);
  const count = (order: DateOrder): number => shown.filter((other) => other === order).length;
  if (count('dmy') === count('mdy')) return undefined;
  return count('dmy') > count('mdy') ? 'dmy' : 'mdy';
}

/**
 * Reads a time as people write it. `zone` applies where the text names none. Undefined if the text
 * is no time; refused if it could be two, as 01/02/2024 can without `order`.
 */
export function parseTime(text: string, zone = 'UTC', order?: DateOrder): ParsedTime | undefined {
  const shown = orderShownBy(text);
  if (shown === 'either' && !order) {
    throw new Refusal(`"${text}" could be day first or month first. Write it as year-month-day.`);
  }
  const written = readWrittenTime(text, shown === 'either' ? order : shown);
  if (!written) return undefined;
  const { wall, offset, unit } = written;
  return {
    time: offset === undefined ? clockIn(zone)(wall) : wall - offset,
    dateOnly: unit === DAY,
  };
}
