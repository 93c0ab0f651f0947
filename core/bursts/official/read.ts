import { basename } from 'node:path';
import { readSmallTable } from '../../archive/small-table.ts';
import { dateOrderOf, parseTime } from '../../archive/time/parse.ts';
import type { DateOrder } from '../../archive/time/dates.ts';
import { describeError, Refusal } from '../../errors.ts';
import type { OfficialKind } from '../../present/replay/official.ts';
import { columnsOf, EXPECTED_COLUMNS, hasDate } from './columns.ts';
import type { NewOfficialEntry } from './entries.ts';

const MOST_ENTRIES = 2000;

/** Tried in this order, since "warning lifted" is an all-clear and "landfall warning" a warning. */
const KIND_WORDS: [OfficialKind, RegExp][] = [
  ['all-clear', /all[\s_-]?clear|lifted|cancell?ed|stand[\s-]?down|safe to return/i],
  ['warning', /warn|alert|watch|advi[cs]|evacuat/i],
  ['impact', /impact|landfall|onset|struck|ignition|quake|explosion|blast/i],
];
const UPPER_BOUND = /^(no later than|by|before|<=?|≤)\s*/i;
const YES = /^(y|yes|true|1|x)$/i;

function kindFrom(text: string): OfficialKind {
  return KIND_WORDS.find(([, words]) => words.test(text))?.[0] ?? 'other';
}

/** A time as the analyst types it, which may begin "no later than". `zone` is for one that names none. */
export function officialTime(
  text: string,
  zone: string,
  order?: DateOrder,
): { time: number; noLaterThan: boolean } {
  const written = text.trim();
  const parsed = parseTime(written.replace(UPPER_BOUND, ''), zone, order);
  if (!parsed) throw new Refusal(`"${written}" is not a time. Write it as 2024-01-31 14:05.`);
  if (parsed.dateOnly) throw new Refusal(`"${written}" has no time of day, which lead times need.`);
  return { time: parsed.time, noLaterThan: UPPER_BOUND.test(written) };
}

/** Reads a timeline from a table with a time (or a date and a time), and a kind or a label. */
export async function readOfficialEntries(path: string, zone: string): Promise<NewOfficialEntry[]> {
  const name = basename(path);
  const table = await readSmallTable(path, EXPECTED_COLUMNS);
  if (table.rows.length === 0) throw new Refusal(`${name}: it holds no entries.`);
  if (table.rows.length > MOST_ENTRIES) {
    throw new Refusal(`${name}: an official timeline can have ${MOST_ENTRIES} entries at most.`);
  }
  const { time, date, zone: zoneColumn, kind, label, bound, headingZone } = columnsOf(table);
  if (time < 0 && date < 0) {
    throw new Refusal(`${name}: no column is called "time". Use the columns time, kind and label.`);
  }
  const times = table.rows.map((row) => {
    const [day = '', hour = ''] = [row[date], row[time]];
    return hasDate(hour) ? hour : `${day} ${hour}`;
  });
  const order = dateOrderOf(times.map((text) => text.replace(UPPER_BOUND, '')));
  return table.rows.map((row, index) => {
    try {
      const when = officialTime(times[index], row[zoneColumn] || (headingZone ?? zone), order);
      return {
        time: when.time,
        kind: kindFrom(row[kind] || row[label] || ''),
        label: row[label] || row[kind] || '',
        noLaterThan: when.noLaterThan || YES.test(row[bound] ?? ''),
      };
    } catch (error) {
      throw new Refusal(`${name}: line ${table.lines[index]}: ${describeError(error)}`);
    }
  });
}
