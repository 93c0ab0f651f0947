import type { Case } from '../../case/case.ts';
import { sql, type Sql } from '../../case/sql.ts';
import type { Job } from '../../jobs/job.ts';
import { move } from '../../jobs/moved.ts';
import type { ExportFormat, View } from '../../present/view.ts';
import type { PackedTexts } from '../../text/packed.ts';
import { analysesOf } from '../analyses.ts';
import { withMatches } from '../browse/matches.ts';
import { viewOrder, viewRows } from '../browse/view-sql.ts';
import { formatterFor, type Formatting } from './format.ts';
import { listedRows } from './rows.ts';
import { type Column, columnsOf } from './table.ts';
import { csvHeading } from './text-formats.ts';

export interface ExportOptions {
  format: ExportFormat;
  limit?: number;
  redact?: boolean;
}

export interface ExportCounts {
  /** The rows of the whole view. */
  rows: number;
  exported: number;
}

/** What every format is written from. */
export interface Export extends ExportCounts {
  columns: Column[];
  /** Whole rows in UTF-8: the text of CSV or JSON lines, or what the other formats are made of. */
  pieces: AsyncIterable<Uint8Array>;
}

/** So few posts are formatted sooner than a worker starts. */
const FEW_POSTS = 2000;
/** The database keeps no more busy. When they redact, each also holds every account's name. */
const MOST_WORKERS = { plain: 4, redacting: 2 };

async function* batchesOf(
  rows: AsyncIterable<PackedTexts>,
  size: number,
  job: Job,
): AsyncIterable<Uint8Array> {
  let before = 0;
  for await (const { bytes, present } of rows) {
    job.progress('Exporting posts', before / size);
    job.signal.throwIfAborted();
    yield move(bytes);
    before += present.length;
  }
  job.signal.throwIfAborted();
  if (before !== size) throw new Error('The case could not be read to its end. Try again.');
}

async function* piecesOf(
  batches: AsyncIterable<Uint8Array>,
  { exported, columns }: Omit<Export, 'pieces'>,
  input: Formatting,
  job: Job,
): Export['pieces'] {
  if (input.format === 'csv') yield new TextEncoder().encode(csvHeading(columns));
  if (exported <= FEW_POSTS && !input.redaction) {
    const format = await formatterFor(input);
    for await (const batch of batches) yield format(batch);
    return;
  }
  const { mapTask, PARALLEL_WORKERS } = await import('../../jobs/pool.ts');
  const most = Math.min(PARALLEL_WORKERS, MOST_WORKERS[input.redaction ? 'redacting' : 'plain']);
  const workers = exported <= FEW_POSTS ? 1 : most;
  yield* mapTask('search', 'formatter', { input, workers }, batches, job);
}

/** Lends `write` exactly the rows of a view, as a stream. */
export async function streamView(
  theCase: Case,
  view: View,
  { format, limit, redact }: ExportOptions,
  write: (source: Export) => Promise<void>,
  job: Job,
): Promise<ExportCounts> {
  const { signal } = job;
  const analyses = await analysesOf(theCase);
  const redaction = redact
    ? await (await import('../../report/redaction/rules.ts')).redactionRules(theCase, signal)
    : undefined;
  const formatting = { format, arrangement: view, analyses, redaction };

  const writeMatches = async (matches: Sql): Promise<ExportCounts> => {
    const rows = await viewRows(theCase, matches, view, signal);
    const total = await theCase.value<number>(sql`SELECT count(*) FROM ${rows}`, signal);
    const counts = { rows: total, exported: Math.min(total, limit ?? total) };
    const outline = { ...counts, columns: columnsOf(analyses, view) };
    const listing = { rows, order: viewOrder(view), limit, analyses, isTable: format !== 'jsonl' };
    await theCase.connected(async (connection) => {
      // So that all stretches are read from the case as it now is.
      await connection.run('BEGIN');
      const batches = batchesOf(listedRows(connection, listing, signal), counts.exported, job);
      await write({ ...outline, pieces: piecesOf(batches, outline, formatting, job) });
    }, signal);
    return counts;
  };
  return withMatches(theCase, view, writeMatches, signal);
}
