import { join } from 'node:path';
import { Argument, program } from 'commander';
import type { Row, Suite } from './eval/suite.ts';

const SUITES: Record<string, () => Promise<{ suite: Suite }>> = {
  formats: () => import('./eval/formats/suite.ts'),
  replay: () => import('./eval/replay/suite.ts'),
  models: () => import('./eval/models/suite.ts'),
  labels: () => import('./eval/labels/suite.ts'),
  queue: () => import('./eval/queue/suite.ts'),
  facts: () => import('./eval/facts/suite.ts'),
  questions: () => import('./eval/questions/suite.ts'),
};

function line({ test, measure, paper, baseline, ours, target, met }: Row): string {
  const verdict = met === undefined ? '' : met ? 'met' : 'MISSED';
  const cells = [test, measure, paper, baseline, ours, target, verdict].map((cell) =>
    typeof cell === 'number' && !Number.isInteger(cell) ? cell.toFixed(3) : (cell ?? ''),
  );
  return `| ${cells.join(' | ')} |`;
}

await program
  .description('Scores Afterword on public data. Exits with 1 if a target is missed.')
  .addArgument(new Argument('[suites...]').choices(Object.keys(SUITES)))
  .option('--data <dir>', 'the labelled data sets', '../shared/data')
  .option('--formats <dir>', 'archive files with expected.json (default: beside the data)')
  .action(async (names: string[], options: { data: string; formats?: string }) => {
    const folders = { formats: join(options.data, '..', 'formats'), ...options };
    for (const name of names.length > 0 ? names : Object.keys(SUITES)) {
      console.log(`\n## ${name}\n\n| Test | Measure | Paper | Baseline | Ours | Target | |`);
      console.log('| --- '.repeat(7) + '|');
      for await (const row of (await SUITES[name]()).suite(folders)) {
        console.log(line(row));
        if (row.met === false) process.exitCode = 1;
      }
    }
  })
  .parseAsync();
