import type { Command } from 'commander';
import type { Case } from '../../core/case/case.ts';
import { Refusal } from '../../core/errors.ts';
import type { Job } from '../../core/jobs/job.ts';
import { isoTime } from '../../core/present/format.ts';
import { type Gap, describeStretch, explainGap } from '../../core/present/questions/gaps.ts';
import { integerFrom } from '../options.ts';
import { type JsonOption, print } from '../terminal.ts';
import { afterChange } from './showing.ts';

type Options = JsonOption & { note: string };

const rulings = (): Promise<typeof import('../../core/questions/gaps/rulings.ts')> =>
  import('../../core/questions/gaps/rulings.ts');

async function gapsOf(theCase: Case, job: Job): Promise<Gap[]> {
  return (await import('../../core/questions/gaps/gaps.ts')).collectionGaps(theCase, job);
}

export function withIsoEnds(stretch: Pick<Gap, 'start' | 'end'>): { start: string; end: string } {
  return { ...stretch, start: isoTime(stretch.start), end: isoTime(stretch.end) };
}

export function describeGaps(gaps: Gap[], zone: string): string[] {
  if (gaps.length === 0) return ['No gaps were found in the collection.'];
  return [
    `Gaps in the collection (${zone}):`,
    ...gaps.map((gap, index) => `${index + 1}. ${describeStretch(gap, zone)}. ${explainGap(gap)}`),
  ];
}

const showGaps = afterChange(async (theCase, options, job) => {
  const { displayZone } = await import('../../core/case/settings.ts');
  const [gaps, zone] = [await gapsOf(theCase, job), await displayZone(theCase)];
  const ruled = await (await rulings()).gapRulings(theCase);
  print(options, { gaps: gaps.map(withIsoEnds), rulings: ruled.map(withIsoEnds) }, () => [
    ...describeGaps(gaps, zone),
    ...ruled.map(
      (ruling) =>
        `Ruling ${ruling.id}: ${describeStretch(ruling, zone)} ${ruling.outage ? 'was an' : 'was no'} outage.`,
    ),
  ]);
});

export function addGapCommands(program: Command): void {
  const gaps = program
    .command('gaps')
    .description('list, declare or dismiss gaps in the collection');
  gaps
    .command('list', { isDefault: true })
    .description('list the gaps, and the analyst’s rulings')
    .argument('<case>')
    .action((dir: string, options: JsonOption) => showGaps(dir, options));
  gaps
    .command('add')
    .description('declare an outage; times are in the case’s zone unless they name another')
    .arguments('<case> <start> <end>')
    .option('--note <text>', 'how it is known', '')
    .action((dir: string, start: string, end: string, options: Options) =>
      showGaps(dir, options, async (theCase) =>
        (await rulings()).declareOutage(theCase, { start, end, note: options.note }),
      ),
    );
  gaps
    .command('dismiss')
    .description('rule that a listed gap was no outage')
    .argument('<case>')
    .argument('<number>', 'its number in the list', integerFrom(1))
    .option('--note <text>', 'why', '')
    .action((dir: string, number: number, options: Options) =>
      showGaps(dir, options, async (theCase, job) => {
        const gap = (await gapsOf(theCase, job)).at(number - 1);
        if (!gap) throw new Refusal(`There is no gap ${number} in the list.`);
        await (await rulings()).dismissGap(theCase, gap, options.note);
      }),
    );
  gaps
    .command('undo')
    .description('withdraw a ruling')
    .argument('<case>')
    .argument('<ruling>', 'its number', integerFrom(1))
    .action((dir: string, id: number, options: JsonOption) =>
      showGaps(dir, options, async (theCase) => (await rulings()).withdrawGapRuling(theCase, id)),
    );
}
