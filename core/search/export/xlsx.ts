import { once } from 'node:events';
import { createWriteStream } from 'node:fs';
import ExcelJS from 'exceljs';
import { Refusal } from '../../errors.ts';
import { countOf, formatNumber } from '../../present/format.ts';
import type { Export } from './stream.ts';
import type { Cell } from './table.ts';

/** Excel's limits, less the row of headings. */
const MOST_POSTS = 1_048_575;
const LONGEST_CELL = 32_767;
const WIDTHS: Record<string, number> = { id: 21, time: 25, author: 18, text: 90 };
const USUAL_WIDTH = 14;

/** What XML cannot hold, and text that looks like the escape for it (ECMA-376, ST_Xstring). */
const NEEDS_ESCAPE = /(?![\t\n])[\p{Cc}\ufffe\uffff]|_(?=x[\da-f]{4})/giu;

function escape(text: string): string {
  if (text.length > LONGEST_CELL) {
    throw new Refusal(
      `A post has more than the ${formatNumber(LONGEST_CELL)} characters that an Excel cell holds. Export as CSV, JSON lines or Parquet.`,
    );
  }
  const hex = (sign: string): string => sign.charCodeAt(0).toString(16).toUpperCase();
  return text.replace(NEEDS_ESCAPE, (sign) => `_x${hex(sign).padStart(4, '0')}_`);
}

export async function writeXlsx(
  { exported, columns, pieces }: Export,
  path: string,
): Promise<void> {
  if (exported > MOST_POSTS) {
    throw new Refusal(
      `An Excel sheet holds ${countOf(MOST_POSTS, 'post')} at most, and this view has ${formatNumber(exported)}. Narrow it, or export as CSV or Parquet.`,
    );
  }
  const stream = createWriteStream(path);
  await once(stream, 'open');
  const write = async (): Promise<void> => {
    const workbook = new ExcelJS.stream.xlsx.WorkbookWriter({ stream });
    workbook.creator = workbook.lastModifiedBy = 'Afterword';
    const sheet = workbook.addWorksheet('Posts', { views: [{ state: 'frozen', ySplit: 1 }] });
    sheet.columns = columns.map(({ name }) => ({
      header: name,
      width: WIDTHS[name] ?? USUAL_WIDTH,
    }));
    // Only as rich text is a string written in place, with its outer spaces kept.
    const inPlace = (cell: Cell): unknown =>
      typeof cell === 'string' ? { richText: [{ text: escape(cell) }] } : cell;
    for await (const piece of pieces) {
      const rows = JSON.parse(new TextDecoder().decode(piece)) as Cell[][];
      for (const cells of rows) sheet.addRow(cells.map(inPlace)).commit();
    }
    await workbook.commit();
  };
  try {
    await Promise.all([write(), once(stream, 'close')]);
  } finally {
    stream.destroy();
  }
}
