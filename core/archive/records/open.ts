import iconv from 'iconv-lite';
import { firstBytes, packingOf } from '../files/bytes.ts';
import { NotAnArchive } from '../files/naming.ts';
import { encodingOf, textOf } from '../files/text.ts';
import { RowSplitter } from './delimited.ts';
import { sniffTable } from './dialect.ts';
import { ASSIGNMENT, ObjectSplitter } from './json.ts';
import type { RecordFile } from './record.ts';
import { splitFrom } from './resume.ts';
import { newlineOf } from './split.ts';

const SAMPLE_BYTES = 256 * 1024;
/** Text with a larger share of control characters is no text. */
const MOST_CONTROLS = 0.02;
const JSON_START = /^\s*(?:\[[\s[]*(?:\{|$|\]\s*$)|\{\s*["}])/;
const JSON_LINE = /^[[,]?\{ ?".*\},?$|^[[{]$/;
/** JSON may start this far down: after a comment, or after a line that was cut. */
const LINES_BEFORE_JSON = 3;

function isJson(sample: string): boolean {
  const lines = sample.split(/[\r\n]+/, LINES_BEFORE_JSON + 1);
  return JSON_START.test(sample) || lines.some((line) => JSON_LINE.test(line));
}

/**
 * Opens a file by its content, whatever its name. `expected` holds the `columnKey`s by which a
 * header can be told from the rows above it.
 */
export async function openRecords(
  path: string,
  expected: ReadonlySet<string>,
  givenEncoding?: string,
): Promise<RecordFile> {
  const packing = await packingOf(path);
  if (packing === 'zip') return (await import('./workbook.ts')).openWorkbook(path, expected);
  if (packing === 'parquet') return (await import('./parquet.ts')).openParquet(path);
  if (packing && packing !== 'gzip') {
    throw new NotAnArchive(`this is ${packing}. Unpack it, or save it as CSV, JSON or .xlsx`);
  }
  const start = await firstBytes(path, SAMPLE_BYTES);
  const encoding = givenEncoding ?? encodingOf(start);
  const sample = iconv.decode(start, encoding);
  if (sample.trim() === '') {
    throw new NotAnArchive(
      start.length < SAMPLE_BYTES ? 'the file is empty' : 'it starts with nothing but blanks',
    );
  }
  const controls = sample.match(/(?![\t\r\n])\p{Cc}/gu)?.length ?? 0;
  if (controls > 1 + MOST_CONTROLS * sample.length) {
    throw new NotAnArchive('this is not text, a workbook or Parquet, so it is no archive or table');
  }

  const [assignment = '', variable] = ASSIGNMENT.exec(sample) ?? [];
  if (variable !== undefined || isJson(sample)) {
    const newline = newlineOf(sample);
    return {
      container: 'json',
      variable,
      encoding,
      read: (onRead) =>
        new ObjectSplitter(newline, assignment.length).split(textOf(path, encoding, onRead)),
      readFrom: (line) => splitFrom(new ObjectSplitter(newline), { path, encoding, newline }, line),
    };
  }
  const shape = sniffTable(sample, expected);
  return {
    container: 'csv',
    header: shape.header.names,
    encoding,
    read: (onRead) => new RowSplitter(shape).split(textOf(path, encoding, onRead)),
    readFrom(line) {
      const splitter = new RowSplitter({ ...shape, header: { ...shape.header, rowsAbove: 0 } });
      return splitFrom(splitter, { path, encoding, newline: shape.dialect.newline }, line);
    },
  };
}
