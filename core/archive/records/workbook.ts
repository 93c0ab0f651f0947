import readWorkbook from 'read-excel-file/node';
import { Refusal } from '../../errors.ts';
import { SECOND } from '../../present/format.ts';
import { openZip } from '../files/zip.ts';
import { LARGEST_WORKBOOK } from '../limits.ts';
import { cellText } from './cells.ts';
import { findHeader, HEADER_SEARCH_ROWS } from './header.ts';
import { columnKey, isBlank, type RawRecord, type RecordFile } from './record.ts';

const ROWS_AT_A_TIME = 2048;

/** A workbook's dates have no zone, and are fractions of a day that only come close to a second. */
function sheetCell(value: unknown): string {
  if (!(value instanceof Date)) return cellText(value);
  const rounded = new Date(Math.round(value.getTime() / SECOND) * SECOND);
  return cellText(rounded).replace('.000Z', '');
}

/** Opens the sheet whose header is most familiar, with any others that carry on the same table. */
export async function openWorkbook(
  path: string,
  expected: ReadonlySet<string>,
): Promise<RecordFile> {
  const zip = await openZip(path);
  zip.close();
  if (!zip.isWorkbook) throw new Refusal('this is a zip, not a table. Unpack it first');
  if (zip.unpackedBytes > LARGEST_WORKBOOK) {
    throw new Refusal(
      `the workbook unpacks to more than the limit of ${LARGEST_WORKBOOK >> 20} MB. Save it as CSV`,
    );
  }
  // Numbers stay as written, so that long ids keep their digits.
  const workbook = await readWorkbook(path, { trim: false, parseNumber: (digits) => digits });
  const sheets = workbook.map(({ data }) => {
    const top = data.slice(0, HEADER_SEARCH_ROWS).map((row) => row.map(sheetCell));
    return { data, ...findHeader(top, expected) };
  });
  const [best] = sheets.toSorted(
    (a, b) => b.familiar - a.familiar || b.data.length - a.data.length,
  );
  const layout = (names: string[]): string => names.map(columnKey).filter(Boolean).join();
  return {
    container: 'xlsx',
    header: best.names,
    *read() {
      for (const { data, names, rowsAbove } of sheets) {
        if (layout(names) !== layout(best.names)) continue;
        for (let first = rowsAbove; first < data.length; first += ROWS_AT_A_TIME) {
          yield data.slice(first, first + ROWS_AT_A_TIME).flatMap((row, index): RawRecord[] => {
            const cells = row.map(sheetCell);
            return isBlank(cells) ? [] : [{ line: first + index + 1, cells }];
          });
        }
      }
    },
  };
}
