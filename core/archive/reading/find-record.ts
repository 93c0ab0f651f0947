import type { ReadOptions } from '../options.ts';
import { openArchive } from './archive.ts';
import type { Bookmark } from './bookmarks.ts';

export interface FoundRecord {
  line: number;
  /** As the file has it. For a workbook, Parquet or one post of a page: the same values as JSON. */
  written: string;
  /** A table's cells, with the names of their columns. */
  fields?: [name: string, value: string][];
}

/** The record at `position`, counted from 1 as an import counts. */
export async function findRecord(request: {
  path: string;
  settings: ReadOptions & { bookmarks?: Bookmark[] };
  position: number;
}): Promise<FoundRecord> {
  const archive = await openArchive(request.path, request.settings);
  const bookmark = request.settings.bookmarks?.findLast(([at]) => at <= request.position);
  let before = request.position - (bookmark?.[0] ?? 1);
  for await (const items of bookmark ? archive.recordsFrom(bookmark) : archive.records()) {
    if (before < items.length) {
      const { line, written, json, cells } = items[before];
      const fields = archive.file.header?.map((name, index): [string, string] => [
        name,
        cells?.[index] ?? '',
      ]);
      const rebuilt = (): string => JSON.stringify(fields ? Object.fromEntries(fields) : json);
      return { line, written: written?.replace(/[\r\n]+$/, '') ?? rebuilt(), fields };
    }
    before -= items.length;
  }
  throw new Error(`it has no record ${request.position}`);
}
