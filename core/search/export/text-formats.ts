import Papa from 'papaparse';
import type { ExportedPost } from './columns.ts';
import { type Cell, cellsOf, type Column } from './table.ts';

/** The full-width signs start a formula in East Asian editions of Excel. */
const LIKE_A_FORMULA = /^(?:['\t\r]|\s*[=+\-@＝＋－＠])/;
/** A spreadsheet rounds long numbers, drops leading zeros, and turns 1/2 into a date. */
const LIKE_A_NUMBER = /^\s*[\d.(][\d\s.,:/%()+-]*(?:e[+-]?\d+)?$|^(?:true|false)$/i;
/** Excel shows, and saves, numbers of up to 11 digits as they are. */
const SHORT_NUMBER = /^[1-9]\d{0,10}$/;

/** An apostrophe keeps a cell as text. An import takes exactly one off again. */
function guard(text: string): string {
  const isAtRisk =
    LIKE_A_FORMULA.test(text) || (LIKE_A_NUMBER.test(text) && !SHORT_NUMBER.test(text));
  return isAtRisk ? `'${text}` : text;
}

function csvLines(rows: Cell[][]): string {
  // Quoted, so that a spreadsheet that splits on semicolons or tabs finds no new cell in the text.
  const quotes = (cell: unknown): boolean => typeof cell === 'string' && /[;\t]/.test(cell);
  return `${Papa.unparse(rows, { quotes })}\r\n`;
}

export function csvHeading(columns: Column[]): string {
  return csvLines([columns.map(({ name }) => name)]);
}

export function csvRows(posts: ExportedPost[], columns: Column[]): string {
  return csvLines(posts.map((post) => cellsOf(post, columns, guard)));
}

/** One JSON list of rows, for the workbook's writer. */
export function listedCells(posts: ExportedPost[], columns: Column[]): string {
  return JSON.stringify(posts.map((post) => cellsOf(post, columns, (text) => text)));
}

/** Some readers split lines at these three as well, which JSON leaves as they are. */
function jsonLine(value: unknown): string {
  const escape = (sign: string): string => `\\u${sign.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return `${JSON.stringify(value).replace(/[\u0085\u2028\u2029]/g, escape)}\n`;
}

export function jsonLines(posts: ExportedPost[]): string {
  return posts.map(jsonLine).join('');
}

/** JSON lines with each cell under its column's number, for the database to make Parquet of. */
export function numberedCells(posts: ExportedPost[], columns: Column[]): string {
  const rows = posts.map((post) => columns.map((column) => column.of(post) ?? undefined));
  return rows.map((row) => `${JSON.stringify({ ...row })}\n`).join('');
}
