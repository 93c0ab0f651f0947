import { basename } from 'node:path';
import { Refusal } from '../errors.ts';
import { formatNumber } from '../present/format.ts';
import { naming } from './files/naming.ts';
import { MOST_SMALL_TABLE_ROWS } from './limits.ts';
import { openRecords } from './records/open.ts';
import { columnKey, isBlank } from './records/record.ts';

export interface SmallTable {
  header: string[];
  /** Trimmed cells, as many in each row as the header has. Empty rows are left out. */
  rows: string[][];
  /** The line or sheet row of each of `rows`, for messages. */
  lines: number[];
  /** The index of the first of `names` that is a column, whatever its case or spacing; else -1. */
  column(...names: string[]): number;
}

/**
 * Reads a whole CSV, TSV, workbook or Parquet file as people save it. `expected` column names help
 * to find the header below a title. A row that cannot be read refuses the file.
 */
export function readSmallTable(path: string, expected: string[] = []): Promise<SmallTable> {
  return naming(basename(path), async () => {
    const file = await openRecords(path, new Set(expected.map(columnKey)));
    const { header } = file;
    if (!header) throw new Refusal('this is JSON, not a table. Save it as CSV or .xlsx');
    const rows: string[][] = [];
    const lines: number[] = [];
    for await (const records of file.read()) {
      for (const { cells, fault, line } of records) {
        if (!cells) throw new Refusal(`line ${line}: ${fault}`);
        if (!isBlank(cells.slice(header.length))) {
          throw new Refusal(
            `line ${line} has ${cells.length} cells under a header of ${header.length}. Put quotes around a text that holds the separator`,
          );
        }
        if (cells[0].startsWith('```')) continue;
        rows.push(header.map((_, index) => cells[index]?.trim().normalize() ?? ''));
        lines.push(line);
      }
      if (rows.length > MOST_SMALL_TABLE_ROWS) {
        throw new Refusal(`it passes the limit of ${formatNumber(MOST_SMALL_TABLE_ROWS)} rows`);
      }
    }
    const keys = header.map(columnKey);
    const column = (...names: string[]): number =>
      names.map((name) => keys.indexOf(columnKey(name))).find((index) => index >= 0) ?? -1;
    return { header, rows, lines, column };
  });
}
