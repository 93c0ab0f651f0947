import { Refusal } from '../../errors.ts';
import { DAY } from '../../present/format.ts';
import { timeInId } from '../ids.ts';
import type { ReadOptions } from '../options.ts';
import type { RawRecord } from '../records/record.ts';
import type { DateOrder } from '../time/dates.ts';
import { dateOrderOf, orderShownBy } from '../time/parse.ts';
import { readWrittenTime } from '../time/written.ts';
import { offsetNamed } from '../time/zones.ts';
import type { CellReader } from './columns.ts';
import { readEitherOrder } from './guess.ts';
import { quoted } from './notes.ts';
import { offsetShownById } from './row-times.ts';

/** Too many for a file with real times of day to have all at midnight. */
const MANY_MIDNIGHTS = 50;

export interface TimeColumn {
  time: CellReader;
  id: (record: RawRecord) => string | undefined;
  sample: RawRecord[];
  records: () => AsyncIterable<RawRecord[]>;
}

function orderShownByIds({ time, id, sample }: TimeColumn): DateOrder | undefined {
  const agreeing = (order: DateOrder): number =>
    sample.filter((record) => {
      const [written, inId] = [readWrittenTime(time(record), order), timeInId(id(record))];
      return written && inId && offsetShownById(written, inId) !== undefined;
    }).length;
  const lead = agreeing('dmy') - agreeing('mdy');
  if (lead === 0) return undefined;
  return lead > 0 ? 'dmy' : 'mdy';
}

/**
 * Whether the day or the month comes first: by the ids, or by any date in the file that shows it.
 * Undefined where no date is written in a way that raises the question.
 */
export async function settleDateOrder(column: TimeColumn): Promise<DateOrder | undefined> {
  const texts = column.sample.map(column.time);
  const shown = dateOrderOf(texts) ?? orderShownByIds(column);
  const isNumeric = (text: string): boolean => /^(\d\d?:\S+ )?\d\d?[/-]\d\d?[/-]/.test(text);
  if (shown || !texts.some(isNumeric)) return shown;

  let open: { text: string; line: number } | undefined;
  let previous = '';
  for await (const records of column.records()) {
    for (const record of records) {
      const text = column.time(record);
      const date = text.replace(/\d\d?:[\d:.]+/, '');
      if (date === previous) continue;
      previous = date;
      const order = orderShownBy(text);
      if (order === 'either') open ??= { text, line: record.line };
      else if (order) return order;
    }
  }
  if (!open) return undefined;
  throw new Refusal(
    `${quoted(open.text)} at line ${open.line} could be day first or month first, and no other date settles it. Give the date order (--date-order dmy or mdy)`,
  );
}

export function writesDatesAsMidnight(texts: string[]): boolean {
  const times = texts.flatMap((text) => readEitherOrder(text) ?? []);
  const midnights = times.filter(({ wall }) => wall % DAY === 0);
  if (midnights.length < times.length / 2) return false;
  const days = new Set(midnights.map(({ wall }) => wall)).size;
  const namesZone = midnights.some(({ offset }) => offset !== undefined);
  if (namesZone) return midnights.length >= MANY_MIDNIGHTS && days > 1;
  return midnights.length === times.length || midnights.length >= MANY_MIDNIGHTS;
}

/** The zone of a time column: the analyst's, or one that its name gives, as "Time (AEST)" does. */
export function zoneOf(column: string | undefined, options: ReadOptions): string | undefined {
  const named = /[ _(]((?:UTC|GMT)?[+-][\d:]+|[A-Z]{3,4}|utc|gmt)\)?$/.exec(column ?? '')?.[1];
  return options.timezone ?? (named && offsetNamed(named) !== undefined ? named : undefined);
}
