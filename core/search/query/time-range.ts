import { DateTime } from 'luxon';
import { sql, type Sql } from '../../case/sql.ts';
import { DAY } from '../../present/format.ts';

// A post with a date and no time is in a range only if the whole of that day is, in the display
// zone. The first condition of each pair lets the database skip whole blocks of posts.

/** The calendar day on which a moment falls, as the UTC midnight that date-only posts are kept at. */
export function calendarDay(time: number, zone: string): number {
  const { year, month, day } = DateTime.fromMillis(time, { zone });
  return Date.UTC(year, month - 1, day);
}

/** The first calendar day that starts no earlier than a moment. */
export function firstWholeDay(from: number, zone: string): number {
  return calendarDay(from - 1, zone) + DAY;
}

export function since(from: number, zone: string): Sql {
  const firstDay = firstWholeDay(from, zone);
  return sql`(time >= ${Math.min(from, firstDay)}
    AND CASE WHEN date_only THEN time >= ${firstDay} ELSE time >= ${from} END)`;
}

export function until(to: number, zone: string): Sql {
  const dayAfter = calendarDay(to, zone);
  return sql`(time < ${Math.max(to, dayAfter)}
    AND CASE WHEN date_only THEN time < ${dayAfter} ELSE time < ${to} END)`;
}
