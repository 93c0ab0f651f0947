import { writeFile } from 'node:fs/promises';
import { basename } from 'node:path';
import type { Case } from '../../case/case.ts';
import { fileDigest } from '../../custody/digest.ts';
import { writeOutput } from '../../custody/output.ts';
import type { Job } from '../../jobs/job.ts';
import type { ExportFormat, View } from '../../present/view.ts';
import { type Export, type ExportCounts, type ExportOptions, streamView } from './stream.ts';

type Writer = (source: Export, path: string, theCase: Case, signal: AbortSignal) => Promise<void>;

/** Tells Excel that a CSV file is UTF-8. */
const BYTE_ORDER_MARK = '\ufeff';

const WRITERS: Record<ExportFormat, Writer> = {
  jsonl: ({ pieces }, path) => writeFile(path, pieces),
  async csv({ pieces }, path) {
    await writeFile(path, BYTE_ORDER_MARK);
    await writeFile(path, pieces, { flag: 'a' });
  },
  xlsx: async (source, path) => (await import('./xlsx.ts')).writeXlsx(source, path),
  parquet: async (...given) => (await import('./parquet.ts')).writeParquet(...given),
};

/** Writes a view to a file, and logs the export with the file's SHA-256. */
export async function exportView(
  theCase: Case,
  view: View,
  path: string,
  options: ExportOptions,
  job: Job,
): Promise<ExportCounts & { sha256: string }> {
  const { format, limit, redact = false } = options;
  const written = await writeOutput(theCase, path, async (temporary) => {
    const write = (source: Export): Promise<void> =>
      WRITERS[format](source, temporary, theCase, job.signal);
    const counts = await streamView(theCase, view, options, write, job);
    return { ...counts, sha256: await fileDigest(temporary, job.signal) };
  });
  const made = { posts: written.exported, file: basename(path), sha256: written.sha256 };
  await theCase.log('export', { ...view, limit, format, redacted: redact, ...made });
  return written;
}
