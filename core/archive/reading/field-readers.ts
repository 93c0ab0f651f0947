import { type Field, FIELD_NAMES } from '../../present/archive/fields.ts';
import type { TableFormat } from '../formats/format.ts';
import type { Mapping } from '../options.ts';
import type { RecordFile } from '../records/record.ts';
import { type CellReader, type Columns, isMissing } from './columns.ts';

export type FieldReaders = Record<Field, CellReader>;

/** A table with all that is known of how to read it. `format` is undefined where it was guessed. */
export interface Table {
  container: RecordFile['container'];
  columns: Columns;
  map: Mapping;
  format?: TableFormat;
}

const NO_CELL: CellReader = () => '';

export function cellReader({ columns, format, container }: Table, column: string): CellReader {
  const read = columns.reader(column);
  return format?.unescape ? (record) => format.unescape?.(read(record), container) ?? '' : read;
}

/** Readers that give an empty string for a field with no value. */
export function fieldReaders(table: Table): FieldReaders {
  const readerOf = (field: Field): CellReader => {
    const column = table.map[field];
    if (!column) return NO_CELL;
    const read = cellReader(table, column);
    if (field === 'text' || table.format?.exact) return read;
    return (record) => {
      const cell = read(record).trim();
      return isMissing(cell) ? '' : cell;
    };
  };
  const readers = Object.fromEntries(
    FIELD_NAMES.map((field) => [field, readerOf(field)]),
  ) as FieldReaders;
  const { time: date, clock } = readers;
  return clock === NO_CELL ? readers : { ...readers, time: (row) => joined(date(row), clock(row)) };
}

/** A workbook gives a date a midnight, and a time of day the day from which it counts. */
function joined(date: string, clock: string): string {
  const day = date.replace(/[T ]00:00(:00)?$/, '');
  if (day === '' || clock === '' || day.includes(':')) return date;
  return `${day} ${clock.replace(/^\d{4}-\d\d-\d\dT/, '')}`;
}
