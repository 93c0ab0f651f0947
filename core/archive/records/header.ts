import { columnKey, isBlank } from './record.ts';

/** A title, export details or group names may stand this far above the header. */
export const HEADER_SEARCH_ROWS = 40;
/** The share of a table's columns that a header fills: with familiar names, and without. */
const FILLED_IF_FAMILIAR = 0.5;
const FILLED_OTHERWISE = 0.75;
/** A long number, a date or a time of day, none of which names a column. */
const DATA = /^\W*(\d{6,}\W*$|\d+\.\d+(e\+?\d+)?$|\d{1,4}[-/.]\d\d?[-/.]\d{2,4})|\d:\d\d/i;

export interface Header {
  names: string[];
  /** How many rows come before the data. */
  rowsAbove: number;
  /** How many of the names are among those expected. */
  familiar: number;
}

function distinctCells(row: string[]): number {
  return new Set(row.map((cell) => cell.trim()).filter(Boolean)).size;
}

function median(values: number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1] ?? 0;
}

/** Finds the row that names the columns. A table that has none gets "column 1", "column 2"… */
export function findHeader(firstRows: string[][], expected: ReadonlySet<string>): Header {
  const rows = firstRows.slice(0, HEADER_SEARCH_ROWS);
  const usual = median(rows.filter((row) => !isBlank(row)).map(distinctCells));
  const fills = (row: string[], share: number): boolean =>
    !isBlank(row) && distinctCells(row) >= share * usual;
  const isData = (row: string[]): boolean => row.some((cell) => DATA.test(cell.trim()));
  const familiarity = rows.map((row) =>
    fills(row, FILLED_IF_FAMILIAR) && !isData(row)
      ? new Set(row.map(columnKey).filter((key) => expected.has(key))).size
      : 0,
  );
  const familiar = Math.max(0, ...familiarity);
  // A title such as "Tweets" can be as familiar as the header, and fills less of its row.
  const widths = rows.map((row, index) =>
    familiarity[index] === familiar ? distinctCells(row) : 0,
  );
  const at =
    familiar > 0
      ? widths.indexOf(Math.max(...widths))
      : rows.findIndex((row) => fills(row, FILLED_OTHERWISE));
  if (at < 0) return { names: [], rowsAbove: 0, familiar };
  if (isData(rows[at])) {
    return { names: rows[at].map((_, index) => `column ${index + 1}`), rowsAbove: at, familiar };
  }
  return { names: rows[at].map((name) => name.trim()), rowsAbove: at + 1, familiar };
}
