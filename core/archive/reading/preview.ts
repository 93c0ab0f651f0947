import type { Progress } from '../../jobs/job.ts';
import { isEventDescription } from '../files/event-description.ts';
import { type Found, gather } from '../files/gather.ts';
import { causeOf, NotAnArchive } from '../files/naming.ts';
import { checkOptions, type ImportOptions, type Mapping } from '../options.ts';
import type { Post } from '../post.ts';
import type { Source } from '../sources.ts';
import type { DateOrder } from '../time/dates.ts';
import { type Archive, openArchive } from './archive.ts';
import { roleOf } from './companions.ts';
import { mapColumns } from './plan-table.ts';
import { planReading } from './reading.ts';
import { optionsFor } from './settings.ts';

const PREVIEW_BYTES = 4 * 2 ** 20;
const MOST_FILES = 100;
const SHOWN_POSTS = 5;
/** A column with more values than this is not offered as labels. */
const MOST_LABEL_VALUES = 30;

/** How the files with one header would be read, shown on the first of them. */
export interface TablePreview {
  headerKey: string;
  names: string[];
  formatTitle: string;
  /** Missing for a file that is not text, such as a workbook. */
  encoding?: string;
  /** It is of no known format, and its columns were guessed. */
  guessed: boolean;
  columns: { name: string; example: string; mayBeLabels: boolean }[];
  map: Mapping;
  dateOrder?: DateOrder;
  posts: Pick<Post, 'id' | 'time' | 'dateOnly' | 'author' | 'text'>[];
  /** What would be assumed or mended among the first records. */
  notes: string[];
  /** Its times name no zone, and nothing says which they are in. */
  assumesZone: boolean;
  /** Why it cannot be imported as it stands. */
  problem?: string;
  /** Nothing in it looks like posts, so among other files it would be passed over. */
  lacksText: boolean;
}

export interface PreviewRequest {
  paths: string[];
  options: ImportOptions;
  sources: Source[];
  staging: string;
}

async function previewTable(
  archive: Archive,
  file: Found,
  request: PreviewRequest,
): Promise<TablePreview> {
  const { columns, tableFormat, sample } = archive;
  const options = optionsFor(archive, request.options, request.sources);
  const preview: TablePreview = {
    headerKey: columns.headerKey,
    names: [file.name],
    formatTitle: archive.format.title,
    encoding: archive.file.encoding,
    guessed: !tableFormat,
    columns: [...new Set(columns.names)].filter(Boolean).map((name) => {
      const values = columns.values(name);
      const distinct = new Set(values).size;
      const mayBeLabels = distinct > 0 && distinct <= MOST_LABEL_VALUES;
      return { name, example: values[0]?.slice(0, 80) ?? '', mayBeLabels };
    }),
    map: {},
    posts: [],
    notes: [],
    assumesZone: false,
    lacksText: false,
  };
  try {
    preview.map = mapColumns(columns, tableFormat, options.map);
    const reading = await planReading(archive, options, {});
    const posts = sample.map((item) => reading.read(item)).filter((entry) => 'text' in entry);
    preview.posts = posts
      .slice(0, SHOWN_POSTS)
      .map(({ id, time, dateOnly, author, text }) => ({ id, time, dateOnly, author, text }));
    preview.notes = reading.notes.sentences();
    preview.assumesZone = reading.notes.has('zoneAssumed');
    preview.dateOrder = reading.settings.dateOrder;
  } catch (error) {
    preview.problem = causeOf(error);
    preview.lacksText = error instanceof NotAnArchive;
  }
  return preview;
}

/** The tables among some files, one for each header. Other files need no choices. */
export async function previewTables(
  request: PreviewRequest,
  progress: Progress,
): Promise<TablePreview[]> {
  const { paths, staging, options } = request;
  checkOptions(options);
  const how = { staging, previewBytes: PREVIEW_BYTES, asFolder: paths.length > 1, progress };
  const files = await gather(paths, how);
  const previews = new Map<string, TablePreview>();
  for (const file of files.slice(0, MOST_FILES)) {
    if (isEventDescription(file) || (await roleOf(file))) continue;
    progress(`Looking at ${file.name}`);
    // The import itself will say why a file cannot be opened.
    const archive = await openArchive(file.path, options).catch(() => undefined);
    if (!archive || archive.isRecognisedJson) continue;
    const known = previews.get(archive.columns.headerKey);
    if (known) known.names.push(file.name);
    else previews.set(archive.columns.headerKey, await previewTable(archive, file, request));
  }
  return [...previews.values()];
}
