import { extname } from 'node:path';
import type { Case } from '../../core/case/case.ts';
import { displayZone } from '../../core/case/settings.ts';
import { WrongUsage } from '../../core/errors.ts';
import { type Job, quietJob } from '../../core/jobs/job.ts';
import { type FacetName, FACETS } from '../../core/present/facets.ts';
import { countOf, formatNumber } from '../../core/present/format.ts';
import { allOf } from '../../core/present/query.ts';
import { REDACTION_WARNING } from '../../core/present/report/redaction.ts';
import {
  type Arrangement,
  type ExportFormat,
  IN_ORDER,
  type View,
} from '../../core/present/view.ts';
import { readFacet } from '../../core/search/browse/facets.ts';
import { countRows } from '../../core/search/browse/page.ts';
import { exportView } from '../../core/search/export/export.ts';
import { type Export, streamView } from '../../core/search/export/stream.ts';
import { asksForLanguage, detectLanguages } from '../../core/search/languages/languages.ts';
import { logSearch } from '../../core/search/log.ts';
import { savedSearch, saveSearch } from '../../core/search/saved.ts';
import { type JsonOption, print, warn } from '../terminal.ts';
import { jsonText, tableText, toStdout } from './listing.ts';

export interface SearchOptions extends JsonOption, Partial<Arrangement> {
  count?: boolean;
  facet?: FacetName;
  limit?: number;
  format?: ExportFormat | 'table';
  output?: string;
  redact?: boolean;
  save?: string;
  saved?: string;
}

const TABLE_ROWS = 20;
const FORMAT_OF_ENDING: Partial<Record<string, ExportFormat>> = {
  '.csv': 'csv',
  '.xlsx': 'xlsx',
  '.jsonl': 'jsonl',
  '.ndjson': 'jsonl',
  '.parquet': 'parquet',
};

async function viewOf(theCase: Case, query: string, options: SearchOptions): Promise<View> {
  const start: View = options.saved
    ? (await savedSearch(theCase, options.saved)).view
    : { query: '', ...IN_ORDER };
  const { sort = start.sort, fold = start.fold, model = start.model } = options;
  return { ...start, query: allOf(start.query, query), sort, fold, model };
}

async function printCount(
  theCase: Case,
  view: View,
  options: SearchOptions,
  job: Job,
): Promise<void> {
  const count = await countRows(theCase, view, job.signal);
  print(options, { count }, () => String(count));
}

async function printFacet(
  theCase: Case,
  view: View,
  options: SearchOptions,
  job: Job,
): Promise<void> {
  const { facet = 'authors', limit = TABLE_ROWS } = options;
  const values = await readFacet(theCase, view, { facet, limit }, job.signal);
  print(options, { facet, values }, () =>
    values.map(
      ({ value, posts }) =>
        `${formatNumber(posts).padStart(10)}  ${FACETS[facet].name(value ?? '')}`,
    ),
  );
}

async function writeToFile(
  theCase: Case,
  view: View,
  options: SearchOptions,
  job: Job,
): Promise<void> {
  const { output: file = '', limit, redact } = options;
  const format = options.format ?? FORMAT_OF_ENDING[extname(file).toLowerCase()];
  if (format === undefined || format === 'table') {
    throw new WrongUsage(`${file}: give --format jsonl, csv, xlsx or parquet for a file.`);
  }
  const { exported, sha256 } = await exportView(
    theCase,
    view,
    file,
    { format, limit, redact },
    job,
  );
  print(
    options,
    { file, format, count: exported, sha256 },
    () => `Wrote ${countOf(exported, 'post')} to ${file}.`,
  );
}

async function printPosts(
  theCase: Case,
  view: View,
  options: SearchOptions,
  job: Job,
): Promise<void> {
  const given = options.format ?? 'table';
  const format = options.json && given === 'table' ? 'json' : given;
  if (format === 'xlsx' || format === 'parquet') {
    throw new WrongUsage(`Name a file for --format ${format} with -o.`);
  }
  const { limit = format === 'table' ? TABLE_ROWS : undefined, redact = false } = options;
  const zone = await displayZone(theCase);
  const textOf = (source: Export): AsyncIterable<string | Uint8Array> => {
    if (format === 'table') return tableText(source, zone);
    return format === 'json' ? jsonText(source) : source.pieces;
  };
  const write = async (source: Export): Promise<void> => {
    // Logged first, since a reader such as `head` may end the command before the last row.
    if (format !== 'table') {
      const posts = source.exported;
      await theCase.log('export', { ...view, limit, format, redacted: redact, posts });
    }
    await toStdout(textOf(source));
  };
  const wanted = { format: format === 'csv' ? format : 'jsonl', limit, redact } as const;
  // A progress bar would be drawn among the posts.
  const counts = await streamView(theCase, view, wanted, write, quietJob(job.signal));
  if (format !== 'table') return;
  const { exported, rows } = counts;
  const shown =
    exported < rows ? ` The first ${formatNumber(exported)} are shown; see --limit.` : '';
  warn(`${countOf(rows, 'post')} found.${shown}`);
}

export async function search(
  theCase: Case,
  query: string,
  options: SearchOptions,
  job: Job,
): Promise<void> {
  const view = await viewOf(theCase, query, options);
  if (asksForLanguage(view.query) || options.facet === 'languages') {
    await detectLanguages(theCase, job);
  }
  await logSearch(theCase, view, job.signal);
  if (options.save !== undefined) await saveSearch(theCase, options.save, view);
  if (options.redact) warn(REDACTION_WARNING);
  if (options.count) await printCount(theCase, view, options, job);
  else if (options.facet) await printFacet(theCase, view, options, job);
  else if (options.output !== undefined) await writeToFile(theCase, view, options, job);
  else await printPosts(theCase, view, options, job);
}
