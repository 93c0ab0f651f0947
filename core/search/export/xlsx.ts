import { createWriteStream } from 'node:fs';
import { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { ZipFile } from 'yazl';
import { Refusal } from '../../errors.ts';
import { countOf, formatNumber } from '../../present/format.ts';
import { SHEET_END, SHEET_NAMESPACE, sheetStart } from './sheet.ts';
import type { Export } from './stream.ts';

/** Excel's limit, less the row of headings. */
const MOST_POSTS = 1_048_575;
const QUICKEST_COMPRESSION = 1;

const DECLARATION = '<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\n';
const PACKAGE = 'http://schemas.openxmlformats.org/package/2006';
const RELATIONS = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';
const PART_TYPE = 'application/vnd.openxmlformats-officedocument.spreadsheetml';
const SHEET = 'xl/worksheets/sheet1.xml';

function relations(targets: Record<string, string>): string {
  const each = Object.entries(targets).map(
    ([type, target]) =>
      `<Relationship Id="${type}" Type="${RELATIONS}/${type}" Target="${target}"/>`,
  );
  return `<Relationships xmlns="${PACKAGE}/relationships">${each.join('')}</Relationships>`;
}

/** The least that a workbook of one sheet needs beside it. */
const PARTS = {
  '[Content_Types].xml': `<Types xmlns="${PACKAGE}/content-types">
<Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>
<Default Extension="xml" ContentType="application/xml"/>
<Override PartName="/xl/workbook.xml" ContentType="${PART_TYPE}.sheet.main+xml"/>
<Override PartName="/${SHEET}" ContentType="${PART_TYPE}.worksheet+xml"/></Types>`,
  '_rels/.rels': relations({ officeDocument: 'xl/workbook.xml' }),
  'xl/_rels/workbook.xml.rels': relations({ worksheet: 'worksheets/sheet1.xml' }),
  'xl/workbook.xml': `<workbook xmlns="${SHEET_NAMESPACE}" xmlns:r="${RELATIONS}">
<bookViews><workbookView/></bookViews>
<sheets><sheet name="Posts" sheetId="1" r:id="worksheet"/></sheets></workbook>`,
};

async function* sheetOf({ columns, pieces }: Export): AsyncIterable<string | Uint8Array> {
  yield DECLARATION + sheetStart(columns);
  yield* pieces;
  yield SHEET_END;
}

export async function writeXlsx(source: Export, path: string): Promise<void> {
  if (source.exported > MOST_POSTS) {
    throw new Refusal(
      `An Excel sheet holds ${countOf(MOST_POSTS, 'post')} at most, and this view has ${formatNumber(source.exported)}. Narrow it, or export as CSV or Parquet.`,
    );
  }
  const zip = new ZipFile();
  for (const [name, xml] of Object.entries(PARTS))
    zip.addBuffer(Buffer.from(DECLARATION + xml), name);
  const sheet = Readable.from(sheetOf(source), { objectMode: false });
  const output = zip.outputStream as Readable;
  // The zip does not pass failures on, in either direction.
  sheet.on('error', (error) => output.destroy(error));
  const closed = new Promise((resolve) => sheet.on('close', resolve));
  zip.addReadStream(sheet, SHEET, { compressionLevel: QUICKEST_COMPRESSION });
  zip.end();
  try {
    await pipeline(output, createWriteStream(path));
  } finally {
    sheet.destroy();
    await closed;
  }
}
