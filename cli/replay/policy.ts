import type { Command } from 'commander';
import type { Period } from '../../core/bursts/review/policy.ts';
import type { Case } from '../../core/case/case.ts';
import type { Performance } from '../../core/present/replay/policy.ts';
import { isoOrNull } from '../documents.ts';
import { integersFrom } from '../options.ts';
import { aligned, type JsonOption, print, warn, withCase } from '../terminal.ts';
import { runCommand, type RunOptions, withRun, zoneOf } from './kept-run.ts';

interface PeriodOptions {
  from?: string;
  to?: string;
}

const RUNS_COMPARED = 5;

function addPeriod(command: Command): Command {
  return command
    .option('--from <time>', 'only events that start at or after this')
    .option('--to <time>', 'only events that start before this');
}

async function periodOf(theCase: Case, options: PeriodOptions): Promise<Period> {
  const { readTypedTime } = await import('../../core/present/post-time.ts');
  const zone = await zoneOf(theCase);
  const [from, to] = [options.from, options.to].map((text) =>
    text ? readTypedTime(text, zone) : undefined,
  );
  return { from, to };
}

function inSeconds<Row extends Performance>({ delay, ...rest }: Row): object {
  return { ...rest, delaySeconds: delay === null ? null : delay / 1000 };
}

function addPolicy(alerts: Command): void {
  const about = 'precision, recall and delay for each level and cut-off, from your verdicts';
  addPeriod(runCommand(alerts, 'policy <case>', about)).action(
    async (dir: string, options: RunOptions & PeriodOptions) => {
      const { inPeriod, policyTable } = await import('../../core/bursts/review/policy.ts');
      const { judgedEvents } = await import('../../core/bursts/review/verdicts.ts');
      const { POLICY_COLUMNS, policyCells } = await import('../../core/present/replay/policy.ts');
      const rows = await withRun(dir, options, async (theCase, run) => {
        const events = inPeriod(await judgedEvents(theCase, run), await periodOf(theCase, options));
        return policyTable(events, run.profile);
      });
      if (rows[0].accuracy === null) warn('No event is marked yet: use "afterword alerts mark".');
      print(options, { rows: rows.map(inSeconds) }, () =>
        aligned([POLICY_COLUMNS, ...rows.map(policyCells)]),
      );
    },
  );
}

function addRuns(alerts: Command): void {
  const command = alerts
    .command('runs <case>')
    .description('compare kept replays side by side')
    .argument('[runs...]', `their numbers (default: the newest ${RUNS_COMPARED})`, integersFrom(1));
  addPeriod(command).action(
    async (dir: string, given: number[], options: JsonOption & PeriodOptions) => {
      const { compareRuns } = await import('../../core/bursts/review/compare.ts');
      const { listRuns } = await import('../../core/bursts/runs/store.ts');
      const { comparisonRows } = await import('../../core/present/replay/comparison.ts');
      await withCase(dir, async (theCase) => {
        const kept = (await listRuns(theCase)).map(({ id }) => id);
        const ids = given.length > 0 ? given : kept.slice(0, RUNS_COMPARED).reverse();
        const columns = await compareRuns(theCase, ids, await periodOf(theCase, options));
        const runs = columns.map(({ id, firstNotification: first, performance, ...rest }) => ({
          run: String(id),
          ...rest,
          firstNotification: isoOrNull(first),
          ...inSeconds(performance),
        }));
        const table = [
          ['Run', ...ids.map(String)],
          ...comparisonRows(columns, await zoneOf(theCase)),
        ];
        print(options, { kept: kept.map(String), runs }, () =>
          kept.length > 0
            ? [...aligned(table), '', `Kept runs: ${kept.join(', ')}.`]
            : 'No replay yet.',
        );
      });
    },
  );
}

export function addPolicyCommands(alerts: Command): void {
  addPolicy(alerts);
  addRuns(alerts);
}
