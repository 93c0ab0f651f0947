import type { Command } from 'commander';
import type { Case } from '../../core/case/case.ts';
import type { Job } from '../../core/jobs/job.ts';
import { countOf, formatPercent } from '../../core/present/format.ts';
import { describeShare, LEAST_CHECKED, USUAL_SAMPLE } from '../../core/present/questions/checks.ts';
import type { SpotCheck } from '../../core/questions/checks/shares.ts';
import { integerFrom } from '../options.ts';
import { type JsonOption, print, withCase } from '../terminal.ts';

interface Options extends JsonOption {
  model: string;
  size: number;
  output?: string;
  labels?: string;
}

const LARGEST_SHEET = 1000;

function describe(
  { labels, modelShares, read, result, next }: SpotCheck,
  { output }: Options,
): string[] {
  const shares = labels.map((label, index) => {
    const estimate = `${formatPercent(modelShares[index])} by the model’s estimate`;
    return `  ${label}: ${result ? `${describeShare(result.shares[index])}; ` : ''}${estimate}`;
  });
  return [
    result
      ? `Shares corrected by ${countOf(result.checked, 'post')} read at random, with 95% intervals:`
      : `Not checked yet: ${countOf(read, 'post')} read, and at least ${LEAST_CHECKED} must be decided.`,
    ...shares,
    output
      ? `${output}: ${countOf(next.length, 'post')} to label with ${labels.join(', ')} or unsure. Then pass it to --labels.`
      : 'Write the next posts to label with -o FILE, and read them back with --labels FILE.',
  ];
}

async function check(theCase: Case, options: Options, job: Job): Promise<void> {
  const { ensureClassified } = await import('../../core/learning/classify.ts');
  const { spotCheck } = await import('../../core/questions/checks/shares.ts');
  const { readCheckSheet, writeCheckSheet } = await import('../../core/questions/checks/sheet.ts');
  const { model, size, output, labels } = options;
  await ensureClassified(theCase, model, job);
  if (labels) await readCheckSheet(theCase, model, labels);
  const state = await spotCheck(theCase, model, size);
  if (output) await writeCheckSheet(theCase, output, state.next);
  const next = state.next.map(({ seq, id, text }) => ({ post: seq, id, text }));
  print(options, { ...state, next, last: undefined }, () => describe(state, options));
}

export function addCheckCommand(program: Command): void {
  program
    .command('spot-check')
    .description('correct a model’s shares by labelling a short random sample')
    .argument('<case>')
    .option('--model <name>', 'whose shares to check', 'type')
    .option('--size <n>', 'how many posts to offer', integerFrom(1, LARGEST_SHEET), USUAL_SAMPLE)
    .option('-o, --output <file>', 'write the next posts to label as CSV')
    .option('--labels <file>', 'read a sheet that you have filled in')
    .action((dir: string, options: Options) =>
      withCase(dir, (theCase, job) => check(theCase, options, job)),
    );
}
