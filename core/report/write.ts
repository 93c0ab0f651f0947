import { writeFile } from 'node:fs/promises';
import { basename, extname } from 'node:path';
import { cancelledBy } from '../case/cancelling.ts';
import type { Case } from '../case/case.ts';
import { type LogEntry, logHead } from '../case/log.ts';
import { writeOutput } from '../custody/output.ts';
import { WrongUsage } from '../errors.ts';
import type { Job } from '../jobs/job.ts';
import { runTask } from '../jobs/pool.ts';
import { isOutOfDate } from '../present/report/section-state.ts';
import { composeReport } from './document/compose.ts';
import { Edition, type EditionOptions } from './document/edition.ts';
import { draftReport } from './draft/draft.ts';

const RENDERERS = { '.html': 'renderHtml', '.htm': 'renderHtml', '.docx': 'renderDocx' } as const;

export interface WrittenReport {
  file: string;
  sections: string[];
  /** The sections that the report marks as out of date. */
  stale: string[];
  /** The hash of the log's last entry, which the report prints. */
  head: string;
}

/** The task that makes the format which a file's name asks for. */
export function rendererFor(path: string): (typeof RENDERERS)[keyof typeof RENDERERS] {
  const ending = extname(path).toLowerCase();
  if (ending in RENDERERS) return RENDERERS[ending as keyof typeof RENDERERS];
  throw new WrongUsage(
    `${path}: a report is a .html or a .docx file. For a PDF, print the .html or use the Report screen.`,
  );
}

async function headOf(theCase: Case): Promise<LogEntry> {
  return (await logHead(theCase)) as LogEntry;
}

/** The report as HTML, to look at and not to hand over: it leaves no entry in the log. */
export async function previewReport(
  theCase: Case,
  options: EditionOptions,
  job: Job,
): Promise<string> {
  const edition = await Edition.of(theCase, options);
  const document = await composeReport(
    theCase,
    await draftReport(theCase, 'recall'),
    edition,
    await headOf(theCase),
  );
  return runTask('report', 'renderHtml', document, job);
}

/** Writes the report as HTML or .docx, by the ending of `path`. */
export function writeReport(
  theCase: Case,
  path: string,
  options: EditionOptions,
  job: Job,
): Promise<WrittenReport> {
  const renderer = rendererFor(path);
  return writeOutput(theCase, path, async (temporaryPath) => {
    job.progress('Drafting the report');
    const edition = await cancelledBy(job.signal, () => Edition.of(theCase, options));
    const draft = await cancelledBy(job.signal, () => draftReport(theCase, 'read'));
    const sections = draft.sections.filter(({ edit }) => !edit.dropped);
    const ids = sections.map(({ id }) => id);
    // Logged first, so that the head which the report prints covers the report itself.
    await theCase.log('report', { file: basename(path), ...edition.options, sections: ids });
    const head = await headOf(theCase);
    const document = await cancelledBy(job.signal, () =>
      composeReport(theCase, draft, edition, head),
    );
    job.progress('Drawing the report');
    await writeFile(temporaryPath, await runTask('report', renderer, document, job));
    const stale = sections.filter(isOutOfDate);
    return { file: path, sections: ids, stale: stale.map(({ id }) => id), head: head.hash };
  });
}
