import { NotAnArchive } from '../files/naming.ts';
import type { ByteCounter } from '../files/bytes.ts';
import type { Format, JsonFormat, TableFormat } from '../formats/format.ts';
import { notices } from '../formats/json/notices.ts';
import { v2 } from '../formats/json/v2.ts';
import { jsonFormatOf, TABLE_FORMATS } from '../formats/registry.ts';
import { isObject } from '../formats/values.ts';
import type { ReadOptions } from '../options.ts';
import { openRecords } from '../records/open.ts';
import { columnKey, type RawRecord, type RecordFile } from '../records/record.ts';
import { type Bookmark, Bookmarks } from './bookmarks.ts';
import { HEADER_NAMES } from './column-names.ts';
import { Columns } from './columns.ts';
import { type Item, unwrap } from './unwrap.ts';

const SAMPLE_RECORDS = 500;
const SAMPLE_CHARACTERS = 4_000_000;
/** Flattening JSON into columns is slow, and recognised records need them only for labels. */
const RECOGNISED_SAMPLE = 20;
const CONTAINER_TITLES = {
  csv: 'Text table',
  xlsx: 'Workbook',
  parquet: 'Parquet table',
  json: 'JSON',
};
/** The scripts of an account archive that hold no posts of its own, such as likes and messages. */
const ARCHIVE_SCRIPT =
  /^(window\.YTD|window\.__THAR|Grailbird|tweet_index|user_details|payload_details)/;

/** A file whose kind is known, from its first records. */
export interface Archive {
  file: RecordFile;
  format: Format;
  /** Set where each record is of a known kind of JSON, and columns play no part. */
  isRecognisedJson: boolean;
  tableFormat?: TableFormat;
  columns: Columns;
  sample: Item[];
  records: (onRead?: ByteCounter) => AsyncGenerator<Item[]>;
  /** Those that `records` has passed so far. */
  bookmarks: Bookmark[];
  recordsFrom: (bookmark: Bookmark) => AsyncGenerator<Item[]>;
}

export function formatOfItem({ json, includes }: Item): JsonFormat | undefined {
  if (!isObject(json)) return undefined;
  return jsonFormatOf(json) ?? (includes && 'text' in json ? v2 : undefined);
}

/** The format of most records, or undefined if most are of none. Notices count only if alone. */
function commonestFormat(sample: Item[]): JsonFormat | undefined {
  const all = sample.map(formatOfItem);
  const found = all.filter((format) => format !== notices);
  const count = (format?: JsonFormat): number => found.filter((other) => other === format).length;
  const [best] = [...new Set(found)].filter(Boolean).sort((a, b) => count(b) - count(a));
  if (best) return count(best) >= count(undefined) / 10 ? best : undefined;
  return found.length === 0 ? all[0] : undefined;
}

async function firstRecords(file: RecordFile): Promise<RawRecord[]> {
  let first: RawRecord[] = [];
  let [count, characters] = [0, 0];
  for await (const records of file.read()) {
    first = first.concat(records);
    count += unwrap(records, false).length;
    for (const { written = '' } of records) characters += written.length;
    const isEnough = count >= SAMPLE_RECORDS || characters >= SAMPLE_CHARACTERS;
    if (isEnough && first.length > 1) break;
  }
  return first;
}

/** Opens a file and recognises it by its content. */
export async function openArchive(path: string, options: ReadOptions): Promise<Archive> {
  const named = Object.values({ ...options.map, ...options.labels }).map(columnKey);
  const file = await openRecords(path, new Set([...HEADER_NAMES, ...named]), options.encoding);
  const first = await firstRecords(file);
  const itemsOf = (records: RawRecord[]): Item[] =>
    file.header ? records : unwrap(records, first.length === 1);
  const sample = itemsOf(first)
    .slice(0, SAMPLE_RECORDS)
    .filter(({ fault }) => !fault);
  if (sample.length === 0) {
    const [broken] = first;
    if (broken)
      throw new NotAnArchive(`no record can be read (line ${broken.line}: ${broken.fault})`);
    const isTable = (file.header?.length ?? 0) > 1;
    throw new NotAnArchive(isTable ? 'it has a header and no rows' : 'it holds no posts');
  }

  const jsonFormat = file.header ? undefined : commonestFormat(sample);
  if (!jsonFormat && ARCHIVE_SCRIPT.test(file.variable ?? '')) {
    throw new NotAnArchive('this part of an account archive holds no posts of the account');
  }
  const columns = new Columns(file, jsonFormat ? sample.slice(0, RECOGNISED_SAMPLE) : sample);
  const tableFormat = jsonFormat
    ? undefined
    : TABLE_FORMATS.find((format) => format.recognises(columns.has, columns.names, file.container));
  const bookmarks = new Bookmarks(file);
  return {
    file,
    format: jsonFormat ??
      tableFormat ?? { name: file.container, title: CONTAINER_TITLES[file.container] },
    isRecognisedJson: jsonFormat !== undefined,
    tableFormat,
    columns,
    sample,
    async *records(onRead) {
      bookmarks.restart();
      for await (const records of file.read(onRead)) {
        const items = itemsOf(records);
        bookmarks.pass(records, items.length);
        yield items;
      }
    },
    bookmarks: bookmarks.found,
    async *recordsFrom([, line]) {
      for await (const records of file.readFrom?.(line) ?? []) yield itemsOf(records);
    },
  };
}
