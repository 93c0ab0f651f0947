import { Refusal } from '../../errors.ts';
import { FIELD_NAMES } from '../../present/archive/fields.ts';
import type { TableFormat } from '../formats/format.ts';
import { bareId, idInLink } from '../ids.ts';
import { NotAnArchive } from '../files/naming.ts';
import type { Mapping, ReadOptions } from '../options.ts';
import type { RawRecord } from '../records/record.ts';
import type { DateOrder } from '../time/dates.ts';
import { CERTAIN_TIME_NAMES } from './column-names.ts';
import type { Columns } from './columns.ts';
import { fieldReaders, type Table } from './field-readers.ts';
import { areTwitterIds, guessMapping, readEitherOrder } from './guess.ts';
import { type Notes, quoted } from './notes.ts';
import { looksRounded, RowIds } from './row-ids.ts';
import { RowPosts } from './row-posts.ts';
import { RowTimes } from './row-times.ts';
import { settleDateOrder, writesDatesAsMidnight, zoneOf } from './time-rules.ts';

/** Which column holds each field: the analyst's word, then the format's, then a guess. */
export function mapColumns(columns: Columns, format?: TableFormat, given: Mapping = {}): Mapping {
  const map: Mapping = {};
  for (const field of FIELD_NAMES) {
    const chosen = given[field];
    const usual = [format?.columns[field] ?? []].flat();
    const found = usual.map((name) => columns.find(name)).find(Boolean);
    // A key of JSON may first turn up after the records that were looked at.
    const awaited = columns.isJson ? usual[0] : undefined;
    const isUsual = chosen === undefined || chosen === awaited;
    map[field] = isUsual ? (found ?? awaited) : chosen && columns.require(chosen);
  }
  const settled = Object.fromEntries(Object.entries(map).filter(([, name]) => name !== undefined));
  return format ? settled : guessMapping(columns, settled);
}

/** Refuses a file whose times are there but cannot be read, which would come in undated. */
function checkTimesReadable({ columns, map }: Table, texts: string[]): void {
  const named = CERTAIN_TIME_NAMES.map((name) => columns.find(name));
  const column = map.time ?? named.find((name) => name && name !== map.text);
  const values = map.time ? texts : columns.values(column ?? '');
  if (!column || values.length === 0 || values.some(readEitherOrder)) return;
  throw new Refusal(
    `${quoted(values[0])} in the column "${column}" is not a date and time that can be read. Name another column (--map time=COLUMN), or none (--map time=) to import the posts undated`,
  );
}

/** Settles all that depends on a table as a whole, before its rows are read. */
export async function planTable(
  table: Table,
  sample: RawRecord[],
  records: () => AsyncIterable<RawRecord[]>,
  options: ReadOptions,
  notes: Notes,
): Promise<{ rows: RowPosts; dateOrder?: DateOrder }> {
  const { columns, map, format } = table;
  if (!map.text) {
    const found = columns.names.length > 1 ? `. ${columns.listed()}` : '';
    throw new NotAnArchive(
      `no column of post text was found, so this does not look like an archive${found}. If it is one, name the column (--map text=COLUMN)`,
    );
  }
  const field = fieldReaders(table);
  const id = (record: RawRecord): string | undefined =>
    idInLink(field.link(record)) ?? bareId(field.id(record));
  const texts = sample.map(field.time).filter(Boolean);
  const idsHoldTimes = areTwitterIds(sample.flatMap((record) => id(record) || []));
  if (!idsHoldTimes) checkTimesReadable(table, texts);
  const dateOrder =
    options.dateOrder ?? (await settleDateOrder({ time: field.time, id, sample, records }));
  const rules = {
    order: dateOrder ?? 'dmy',
    zone: zoneOf(map.time, options) ?? (format?.utc ? 'UTC' : undefined),
    idsHoldTimes,
    midnightIsDate: !format?.exact && writesDatesAsMidnight(texts),
  };
  const ids = new RowIds(
    !format?.exact && looksRounded(sample.map(field.id).filter(Boolean)),
    notes,
  );
  return { rows: new RowPosts(table, ids, new RowTimes(rules, notes), notes), dateOrder };
}
