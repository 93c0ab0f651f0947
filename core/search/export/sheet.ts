import { escapeUTF8 } from 'entities';
import { Refusal } from '../../errors.ts';
import { formatNumber } from '../../present/format.ts';
import type { ExportedPost } from './columns.ts';
import { type Cell, cellsOf, type Column } from './table.ts';

// A worksheet in SpreadsheetML (ECMA-376, part 1, 18.3), written in pieces so that workers can share
// the rows. Spreadsheet libraries build an object for each cell, on one thread.

export const SHEET_NAMESPACE = 'http://schemas.openxmlformats.org/spreadsheetml/2006/main';
export const SHEET_END = '</sheetData></worksheet>';

const LONGEST_CELL = 32_767;
const WIDTHS: Record<string, number> = { id: 21, time: 25, author: 18, text: 90 };
const USUAL_WIDTH = 14;
const LETTERS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ';

/** What XML cannot hold, and text that looks like the escape for it (ST_Xstring). */
const NEEDS_ESCAPE = /[^\t\n -~\xa0-\ufffd]|_(?=x[\da-f]{4})/gi;

function escape(text: string): string {
  if (text.length > LONGEST_CELL) {
    throw new Refusal(
      `A post has more than the ${formatNumber(LONGEST_CELL)} characters that an Excel cell holds. Export as CSV, JSON lines or Parquet.`,
    );
  }
  const hex = (sign: string): string => sign.charCodeAt(0).toString(16).toUpperCase();
  return escapeUTF8(text.replace(NEEDS_ESCAPE, (sign) => `_x${hex(sign).padStart(4, '0')}_`));
}

/** A to Z, then AA and so on. */
function lettersOf(column: number): string {
  const leading = Math.floor(column / LETTERS.length);
  return (leading > 0 ? lettersOf(leading - 1) : '') + LETTERS[column % LETTERS.length];
}

function cellXml(cell: NonNullable<Cell>, place: string): string {
  if (typeof cell === 'number') return `<c r="${place}"><v>${cell}</v></c>`;
  if (typeof cell === 'boolean') return `<c r="${place}" t="b"><v>${Number(cell)}</v></c>`;
  const space = cell.trim() === cell && !cell.includes('\n') ? '' : ' xml:space="preserve"';
  return `<c r="${place}" t="inlineStr"><is><t${space}>${cell}</t></is></c>`;
}

function rowXml(cells: Cell[], row: number): string {
  let xml = `<row r="${row}">`;
  cells.forEach((cell, column) => {
    if (cell !== null) xml += cellXml(cell, `${lettersOf(column)}${row}`);
  });
  return `${xml}</row>`;
}

/** Up to the row of headings, which stays in view. */
export function sheetStart(columns: Column[]): string {
  const widths = columns.map(({ name }, index) => {
    const width = WIDTHS[name] ?? USUAL_WIDTH;
    return `<col min="${index + 1}" max="${index + 1}" width="${width}" customWidth="1"/>`;
  });
  const headings = columns.map(({ name }) => escape(name));
  return `<worksheet xmlns="${SHEET_NAMESPACE}"><sheetViews><sheetView workbookViewId="0">
<pane ySplit="1" topLeftCell="A2" activePane="bottomLeft" state="frozen"/></sheetView></sheetViews>
<cols>${widths.join('')}</cols><sheetData>${rowXml(headings, 1)}`;
}

/** The rows of some posts, which follow the headings and the posts `before`. */
export function sheetRows(posts: ExportedPost[], columns: Column[], before: number): string {
  const firstRow = before + 2;
  return posts.map((post, at) => rowXml(cellsOf(post, columns, escape), firstRow + at)).join('');
}
