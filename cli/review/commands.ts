import { join, resolve } from 'node:path';
import type { Command } from 'commander';
import { WrongUsage } from '../../core/errors.ts';
import { countOf } from '../../core/present/format.ts';
import { withCaseToFill } from '../sources/new-case.ts';
import { addReadOptions, type ReadFlags, readOptionsOf } from '../sources/read-options.ts';
import { warnOfImport } from '../sources/summary.ts';
import { type JsonOption, print, withCase, withJob } from '../terminal.ts';

interface ReviewFlags extends ReadFlags, JsonOption {
  output: string;
  sample?: boolean;
  hazard?: string;
}

async function review(files: string[], flags: ReviewFlags): Promise<void> {
  const { output, sample = false } = flags;
  const hasFiles = files.length > 0;
  if (hasFiles === sample) throw new WrongUsage('Name the archives to review, or give --sample.');
  const { importArchives } = await import('../../core/archive/import.ts');
  const { chooseHazard } = await import('../../core/hazards/guess.ts');
  const { hazardNamed } = await import('../../core/hazards/hazards.ts');
  const { refuseOtherSources, reviewCase } = await import('../../core/review/review.ts');
  const { importSample } = await import('../../core/sample/import-sample.ts');
  const hazard = flags.hazard === undefined ? undefined : hazardNamed(flags.hazard);

  const result = await withCaseToFill(join(output, 'case'), async (theCase, job) => {
    await refuseOtherSources(theCase, files, sample);
    if (sample) await importSample(theCase, job);
    else warnOfImport(await importArchives(theCase, files, readOptionsOf(flags), job));
    if (hazard) await chooseHazard(theCase, hazard.name);
    return reviewCase(theCase, resolve(output, 'report.html'), job);
  });
  print(flags, result, ({ posts, hazard, findings, report }) => [
    `Reviewed ${countOf(posts, sample ? 'fictional post' : 'post')} (hazard: ${hazard}).`,
    ...findings.map((finding) => `- ${finding}`),
    `The report is ${report}. To look further: afterword serve ${join(output, 'case')}`,
  ]);
}

async function hazard(dir: string, name: string | undefined, flags: JsonOption): Promise<void> {
  const { chooseHazard, hazardOf } = await import('../../core/hazards/guess.ts');
  const found = await withCase(dir, async (theCase) => {
    if (name !== undefined) await chooseHazard(theCase, name);
    return hazardOf(theCase);
  });
  print(flags, { hazard: found.name }, () => found.name);
}

async function writeSample(flags: JsonOption & { output: string }): Promise<void> {
  const { runTask } = await import('../../core/jobs/pool.ts');
  const posts = await withJob((job) => runTask('sample', 'writeSample', flags.output, job));
  print(flags, { file: flags.output, posts }, () => `Wrote ${countOf(posts, 'fictional post')}.`);
}

export function addReviewCommands(program: Command): void {
  const reviewCommand = program
    .command('review [files...]')
    .description('the whole job: import, run every analysis and write the report')
    .requiredOption('-o, --output <dir>', 'gets the case and report.html')
    .option('--sample', 'review the fictional sample')
    .option('--hazard <name>', 'the kind of event (default: guessed from the posts)');
  addReadOptions(reviewCommand).action(review);
  program
    .command('hazard <case> [name]')
    .description('show the kind of event that the analyses assume, or choose it')
    .action(hazard);
  program
    .command('sample')
    .description('write the fictional sample archive')
    .requiredOption('-o, --output <file>', 'a new CSV file')
    .action(writeSample);
}
