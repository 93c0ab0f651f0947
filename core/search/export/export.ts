import { writeFile } from 'node:fs/promises';
import { basename } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import type { Case } from '../../case/case.ts';
import { sql, type Sql } from '../../case/sql.ts';
import { fileDigest } from '../../custody/digest.ts';
import { writeOutput } from '../../custody/output.ts';
import type { Job } from '../../jobs/job.ts';
import type { ExportFormat, View } from '../../present/view.ts';
import { analysesOf } from '../analyses.ts';
import { withMatches } from '../browse/matches.ts';
import { viewOrder, viewRows } from '../browse/view-sql.ts';
import type { ExportedPost } from './columns.ts';
import { redactPost } from './redact.ts';
import { streamPosts } from './rows.ts';
import { columnsOf, type Export } from './table.ts';
import { csvText, jsonlText } from './text-formats.ts';

export interface ExportOptions {
  limit?: number;
  redact?: boolean;
}

export interface ExportCounts {
  /** The rows of the whole view. */
  rows: number;
  exported: number;
}

type Writer = (source: Export, path: string, theCase: Case, signal: AbortSignal) => Promise<void>;

/** Other requests get their turn after this many posts. */
const POSTS_A_TURN = 256;
/** Tells Excel that a CSV file is UTF-8. */
const BYTE_ORDER_MARK = '\ufeff';

const WRITERS: Record<ExportFormat, Writer> = {
  jsonl: (source, path) => writeFile(path, jsonlText(source)),
  async csv(source, path) {
    await writeFile(path, BYTE_ORDER_MARK);
    await writeFile(path, csvText(source), { flag: 'a' });
  },
  xlsx: async (source, path) => (await import('./xlsx.ts')).writeXlsx(source, path),
  parquet: async (...given) => (await import('./parquet.ts')).writeParquet(...given),
};

async function redaction(theCase: Case): Promise<(post: ExportedPost) => ExportedPost> {
  const redactor = await (await import('../../report/redaction/rules.ts')).redactorFor(theCase);
  return (post) => redactPost(post, redactor);
}

/** Lends `write` exactly the rows of a view, as a stream. */
export async function streamView(
  theCase: Case,
  view: View,
  { limit, redact }: ExportOptions,
  write: (source: Export, counts: ExportCounts) => Promise<void>,
  job: Job,
): Promise<ExportCounts> {
  const { signal } = job;
  const analyses = await analysesOf(theCase);
  const columns = columnsOf(analyses, view);
  const prepare = redact ? await redaction(theCase) : undefined;

  async function* inTurns(batches: Export['batches'], size: number): Export['batches'] {
    let done = 0;
    for await (const batch of batches) {
      for (let start = 0; start < batch.length; start += POSTS_A_TURN) {
        const posts = batch.slice(start, start + POSTS_A_TURN);
        yield prepare ? posts.map(prepare) : posts;
        job.progress('Exporting posts', (done += posts.length) / size);
        await setImmediate();
      }
    }
    signal.throwIfAborted();
    if (done !== size) throw new Error('The case changed during the export. Try again.');
  }

  const writeMatches = async (matches: Sql): Promise<ExportCounts> => {
    const rows = await viewRows(theCase, matches, view, signal);
    const total = await theCase.value<number>(sql`SELECT count(*) FROM ${rows}`, signal);
    const size = Math.min(total, limit ?? total);
    const counts = { rows: total, exported: size };
    await streamPosts(
      theCase,
      { rows, order: viewOrder(view), limit, analyses },
      (batches) => write({ size, columns, batches: inTurns(batches, size) }, counts),
      signal,
    );
    return counts;
  };
  return withMatches(theCase, view, writeMatches, signal);
}

/** Writes a view to a file, and logs the export with the file's SHA-256. */
export async function exportView(
  theCase: Case,
  view: View,
  path: string,
  options: ExportOptions & { format: ExportFormat },
  job: Job,
): Promise<ExportCounts & { sha256: string }> {
  const { format, limit, redact = false } = options;
  const counts = await writeOutput(theCase, path, (temporary) => {
    const write = (source: Export): Promise<void> =>
      WRITERS[format](source, temporary, theCase, job.signal);
    return streamView(theCase, view, options, write, job);
  });
  const sha256 = await fileDigest(path);
  const made = { posts: counts.exported, file: basename(path), sha256 };
  await theCase.log('export', { ...view, limit, format, redacted: redact, ...made });
  return { ...counts, sha256 };
}
