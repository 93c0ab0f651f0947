import type { Surroundings } from '../formats/format.ts';
import { isScientific } from '../ids.ts';
import type { ReadOptions } from '../options.ts';
import type { Entry, Post } from '../post.ts';
import { type Archive, formatOfItem } from './archive.ts';
import type { CellReader } from './columns.ts';
import { Notes } from './notes.ts';
import { mapColumns, planTable } from './plan-table.ts';
import type { Item } from './unwrap.ts';

/** An archive with all choices made, ready to give its posts. */
export interface Reading {
  /** The options with every guess filled in. Given again, they read the file in the same way. */
  settings: ReadOptions;
  read(item: Item): Entry;
  labels: [task: string, read: CellReader][];
  notes: Notes;
}

function readJson(item: Item, around: Surroundings, notes: Notes): Entry {
  const format = formatOfItem(item);
  if (!format) return { skip: 'not a post' };
  let entry: Entry;
  try {
    entry = format.read(item.json, item.includes ? { includes: item.includes } : around);
  } catch {
    return { skip: 'fields of the wrong kind' };
  }
  if (!('skip' in entry) && entry.id && isScientific(entry.id)) {
    entry.idState = 'damaged';
    notes.addValue('idDamaged', entry.id, item.line);
  }
  return entry;
}

function takeNotes(post: Post, item: Item, notes: Notes): void {
  if (post.time === undefined) notes.add('undated');
  if (post.dateOnly) notes.add('dateOnly');
  if (post.text === '') notes.add('noText');
  if (post.cut) notes.add('cut');
  if (item.mended) notes.add('mended', `at line ${item.line}`);
  if (post.text.includes('\ufffd')) notes.add('undecodable', `at line ${item.line}`);
}

export async function planReading(
  archive: Archive,
  options: ReadOptions,
  around: Surroundings,
): Promise<Reading> {
  const { file, columns, sample, records, tableFormat: format } = archive;
  const notes = new Notes();
  const settings: ReadOptions = { encoding: file.encoding };
  const guessed = options.encoding === undefined ? file.encoding : undefined;
  if (guessed && !guessed.startsWith('UTF')) notes.add('legacyEncoding', guessed);
  let readEntry = (item: Item): Entry => readJson(item, around, notes);
  if (!archive.isRecognisedJson) {
    const map = mapColumns(columns, format, options.map);
    const table = { container: file.container, columns, map, format };
    const { rows, dateOrder } = await planTable(table, sample, records, options, notes);
    Object.assign(settings, { map, dateOrder, timezone: options.timezone });
    readEntry = (item) => rows.read(item);
  } else if (Object.keys(options.map ?? {}).length > 0) {
    notes.add('mapUnused', archive.format.title);
  }
  return {
    settings,
    notes,
    labels: Object.entries(options.labels ?? {}).map(([task, column]) => [
      task,
      columns.reader(columns.require(column)),
    ]),
    read(item) {
      const entry = item.fault ? { skip: item.fault } : readEntry(item);
      if (!('skip' in entry)) takeNotes(entry, item, notes);
      return entry;
    },
  };
}
