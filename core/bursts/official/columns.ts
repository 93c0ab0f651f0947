import type { SmallTable } from '../../archive/small-table.ts';
import { orderShownBy, parseTime } from '../../archive/time/parse.ts';
import { offsetNamed } from '../../archive/time/zones.ts';

const NAMES = {
  time: ['time', 'datetime', 'date time', 'date and time', 'timestamp', 'when', 'issued'],
  date: ['date', 'day'],
  zone: ['zone', 'timezone', 'tz'],
  kind: ['kind', 'type', 'category', 'stage'],
  label: ['label', 'description', 'text', 'title', 'event', 'what', 'message', 'note', 'details'],
  bound: ['no later than'],
};

export const EXPECTED_COLUMNS = Object.values(NAMES).flat();

/** Where a timeline's fields are, each -1 if it has none, and the zone that a heading names. */
export type Columns = Record<keyof typeof NAMES, number> & { headingZone?: string };

/** As in "Time (UTC)", "time_aest" or "Issued (Australia/Perth)". */
function zoneInHeading(heading: string): string | undefined {
  const named = /\b[A-Z][a-z]+\/[A-Z]\w+/.exec(heading)?.[0];
  if (named && !/time|date/i.test(named)) return named;
  return heading
    .split(/[\s_()[\],]+/)
    .slice(1)
    .find((word) => offsetNamed(word) !== undefined);
}

export function hasDate(cell: string): boolean {
  return (
    /\d\D+\d/.test(cell) && (orderShownBy(cell) !== undefined || parseTime(cell) !== undefined)
  );
}

/** Finds columns by their headings or, failing that, by what the first row holds. */
export function columnsOf(table: SmallTable): Columns {
  const { header, rows } = table;
  const [first] = rows;
  const found = (
    field: keyof typeof NAMES,
    fits: (cell: string, at: number) => boolean = () => false,
  ): number => {
    const named = table.column(...NAMES[field]);
    return named >= 0 ? named : first.findIndex(fits);
  };
  const time = found('time', (cell) => /\d:\d\d/.test(cell));
  const date = found('date', (cell, at) => at !== time && hasDate(cell));
  const [zone, bound] = [found('zone'), found('bound')];
  const isWords = (cell: string, at: number): boolean =>
    ![time, date, zone, bound].includes(at) && /\p{L}/u.test(cell);
  const kind = found('kind', (cell, at) => isWords(cell, at) && at !== found('label'));
  const label = found('label', (cell, at) => isWords(cell, at) && at !== kind);
  const headingZone = zoneInHeading(header[time] ?? header[date] ?? '');
  return { time, date, zone, kind, label, bound, headingZone };
}
