import type { Command } from 'commander';
import { REDACTION_WARNING } from '../../core/present/report/redaction.ts';
import { type JsonOption, print, warn, withCase } from '../terminal.ts';
import { addCustodyCommands } from './custody.ts';
import { addNoteCommands } from './notes.ts';
import { addSectionCommands } from './sections.ts';

interface ReportOptions extends JsonOption {
  output: string;
  title?: string;
  redact?: boolean;
  quotations: boolean;
  maskProfanity: boolean;
  analyse: boolean;
}

async function report(dir: string, options: ReportOptions): Promise<void> {
  const { rendererFor, writeReport } = await import('../../core/report/write.ts');
  const { setReportTitle } = await import('../../core/report/draft/title.ts');
  const { ensureAnalysed } = await import('../../core/review/analyses.ts');
  // A wrong ending is refused before the analyses, which may take a while.
  rendererFor(options.output);
  const written = await withCase(dir, async (theCase, job) => {
    if (options.title !== undefined) await setReportTitle(theCase, options.title);
    if (options.analyse) await ensureAnalysed(theCase, job);
    return writeReport(theCase, options.output, options, job);
  });
  if (options.redact && options.quotations) {
    warn(`${REDACTION_WARNING} For an edition without quotations, add --no-quotations.`);
  }
  if (written.stale.length > 0) {
    warn(`Marked as out of date: ${written.stale.join(', ')}. See "afterword section list".`);
  }
  print(options, written, ({ file, head }) => [`Wrote ${file}`, `Log head: ${head}`]);
}

export function addReportCommands(program: Command): void {
  program
    .command('report <case>')
    .description('write the post-event report, first running any analysis that is out of date')
    .requiredOption('-o, --output <file>', 'a .html or .docx file')
    .option('--title <title>', 'give the report this title from now on')
    .option('--redact', 'replace accounts and post ids, and mask links and contact details')
    .option('--no-quotations', 'leave out the words of posts')
    .option('--no-mask-profanity', 'quote profanity and slurs as they were written')
    .option('--no-analyse', 'report the stored results as they are')
    .action(report);
  addSectionCommands(program);
  addNoteCommands(program);
  addCustodyCommands(program);
}
