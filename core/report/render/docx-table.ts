import {
  AlignmentType,
  Paragraph,
  Table,
  TableBorders,
  TableCell,
  TableLayoutType,
  TableRow,
  TextRun,
  WidthType,
} from 'docx';
import type { TablePart } from '../document/document.ts';
import { type StyleName, THIN_RULE } from './docx-styles.ts';
import { FIGURE_WIDTH } from './drawing.ts';

const TWIPS_PER_PIXEL = 15;
export const TEXT_WIDTH = FIGURE_WIDTH * TWIPS_PER_PIXEL;
/** About the width of one character of a cell, and the room that a column needs beside its text. */
const [CHARACTER, COLUMN_MARGIN] = [98, 260];

/**
 * Word would make the columns equal, and a post as narrow as a count. Here narrow columns get what
 * their longest cell needs, and wide ones share what is left.
 */
function columnWidths(headings: string[], rows: string[][]): number[] {
  const needs = headings.map((heading, column) => {
    const pieces = [...heading.split(' '), ...rows.map((cells) => cells[column] ?? '')];
    return COLUMN_MARGIN + CHARACTER * Math.max(...pieces.map((piece) => piece.length));
  });
  const narrowestFirst = [...needs.keys()].sort((a, b) => needs[a] - needs[b]);
  const widths = [...needs];
  let left = TEXT_WIDTH;
  narrowestFirst.forEach((column, done) => {
    widths[column] = Math.min(needs[column], left / (needs.length - done));
    left -= widths[column];
  });
  return widths.map((width) => Math.floor((width * TEXT_WIDTH) / (TEXT_WIDTH - left)));
}

export function docxTable(table: TablePart): Table {
  const cited = table.rows.some(({ ref }) => ref !== undefined);
  const columns = [...table.columns, ...(cited ? [{ title: '', numeric: true }] : [])];
  const headings = columns.map(({ title }) => title);
  const rows = table.rows.map(({ cells, ref }) => [...cells, ref === undefined ? '' : `[${ref}]`]);
  const widths = columnWidths(headings, rows);
  const rowOf = (cells: string[], isHeading: boolean): TableRow => {
    const children = columns.map(({ numeric }, column) => {
      const isReference = cited && column === columns.length - 1;
      const run = {
        text: cells[column],
        bold: isHeading,
        style: isReference ? 'Reference' : undefined,
      };
      const paragraph = new Paragraph({
        style: 'Cell' satisfies StyleName,
        keepNext: isHeading,
        alignment: numeric ? AlignmentType.RIGHT : AlignmentType.LEFT,
        children: [new TextRun(run)],
      });
      return new TableCell({
        width: { size: widths[column], type: WidthType.DXA },
        children: [paragraph],
      });
    });
    return new TableRow({ children, cantSplit: true, tableHeader: isHeading || undefined });
  };
  return new Table({
    width: { size: TEXT_WIDTH, type: WidthType.DXA },
    columnWidths: widths,
    layout: TableLayoutType.FIXED,
    margins: { left: 0, right: 120 },
    borders: { ...TableBorders.NONE, insideHorizontal: THIN_RULE, bottom: THIN_RULE },
    rows: [rowOf(headings, true), ...rows.map((cells) => rowOf(cells, false))],
  });
}
