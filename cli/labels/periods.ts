import { type Command, Option } from 'commander';
import type { Case } from '../../core/case/case.ts';
import type { Job } from '../../core/jobs/job.ts';
import { toCsv } from '../../core/present/csv.ts';
import { countOf, isoTime } from '../../core/present/format.ts';
import {
  describeTransitions,
  PERIOD_METHODS,
  type PeriodMethod,
  PERIODS,
  type PeriodsOverTime,
} from '../../core/present/labels/periods.ts';
import { postDocument, postLine } from '../documents.ts';
import { choice, integerFrom } from '../options.ts';
import { type JsonOption, print, withCase } from '../terminal.ts';

type ExplainOptions = JsonOption & { query: string; limit: number };
type DictionaryOptions = JsonOption & { from?: string; reset?: boolean };

async function overTime(
  theCase: Case,
  options: JsonOption & { method: PeriodMethod },
  job: Job,
): Promise<void> {
  const { classifyPeriods, ensurePeriods } = await import('../../core/periods/classify.ts');
  const { periodsOverTime } = await import('../../core/periods/over-time.ts');
  const { counts } = await classifyPeriods(theCase, options.method, job);
  await ensurePeriods(theCase, options.method, job);
  const periods = (await periodsOverTime(theCase, options.method, job)) as PeriodsOverTime;
  const transitions = periods.transitions.map((turn) => ({
    ...turn,
    time: isoTime(turn.time),
    gap: turn.gap && { start: isoTime(turn.gap.start), end: isoTime(turn.gap.end) },
  }));
  const bars = periods.bars.map(({ start, counts: [pre, during, post] }) => {
    return { start: isoTime(start), pre, during, post };
  });
  print(options, { counts, charted: periods.query, transitions, bars }, () => [
    ...PERIODS.map((period) => `${period}: ${countOf(counts[period], 'post')}`),
    describeTransitions(periods, 'UTC'),
  ]);
}

async function explain(theCase: Case, options: ExplainOptions, job: Job): Promise<void> {
  const { explainSelection } = await import('../../core/periods/explain.ts');
  const explained = await explainSelection(theCase, options, options.limit, job);
  const posts = explained.map(({ post, ...periods }) => ({ ...postDocument(post), ...periods }));
  print(options, { posts }, () =>
    explained.flatMap(({ post, rules, model }) => {
      const reasons = rules.reasons.map((r) => `${r.word} +${r.points} ${r.period} (${r.rule})`);
      return [
        postLine(post),
        `  rules: ${rules.period}; ${reasons.join(', ') || 'no word scores, so the first period'}`,
        ...(model ? [`  model: ${model.period} (${model.confidence.toFixed(2)})`] : []),
      ];
    }),
  );
}

async function dictionary(theCase: Case, options: DictionaryOptions): Promise<void> {
  const { dictionaryOf, saveDictionary } = await import('../../core/periods/dictionary.ts');
  const { readDictionary } = await import('../../core/periods/dictionary-file.ts');
  const { hazardOf } = await import('../../core/hazards/guess.ts');
  const { name: hazard } = await hazardOf(theCase);
  if (options.from) await saveDictionary(theCase, hazard, await readDictionary(options.from));
  if (options.reset) await saveDictionary(theCase, hazard, null);
  const words = await dictionaryOf(theCase, hazard);
  const rows = PERIODS.flatMap((period) => words[period].map((word) => [word, period]));
  print(options, { hazard, ...words }, () => toCsv(['word', 'period'], rows).split('\r\n'));
}

function onCase<Options>(
  action: (theCase: Case, options: Options, job: Job) => Promise<void>,
): (dir: string, options: Options) => Promise<void> {
  return (dir, options) => withCase(dir, (theCase, job) => action(theCase, options, job));
}

export function addPeriodCommand(program: Command): void {
  const periods = program.command('periods').description('before, during and after the event');
  periods
    .command('find <case>', { isDefault: true })
    .description('give every post a period, and estimate when one gave way to the next')
    .addOption(
      choice('--method <name>', 'the shipped model, or the paper’s rules', PERIOD_METHODS).default(
        'period',
      ),
    )
    .action(onCase(overTime));
  periods
    .command('explain <case>')
    .description('show the words behind posts’ periods')
    .option('--query <query>', 'which posts', '')
    .option('--limit <n>', 'how many', integerFrom(1, 10_000), 10)
    .action(onCase(explain));
  periods
    .command('dictionary <case>')
    .description('print the words of each period for the case’s hazard, as CSV')
    .addOption(new Option('--from <file>', 'first replace them with these').conflicts('reset'))
    .option('--reset', 'first go back to the shipped words')
    .action(onCase(dictionary));
}
