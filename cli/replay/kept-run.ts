import type { Command } from 'commander';
import type { Run } from '../../core/bursts/runs/store.ts';
import type { Case } from '../../core/case/case.ts';
import { Refusal } from '../../core/errors.ts';
import type { Job } from '../../core/jobs/job.ts';
import { integerFrom } from '../options.ts';
import { type JsonOption, warn, withCase } from '../terminal.ts';
import { addRuleOptions, ruleChanges, type RuleOptions } from './rule-options.ts';

export interface RunOptions extends JsonOption, RuleOptions {
  run?: number;
}

/** A command that reads a kept run, under its own rules or others. */
export function runCommand(parent: Command, usage: string, description: string): Command {
  const command = parent.command(usage).description(description);
  return addRuleOptions(
    command.option('--run <n>', 'which replay (default: the newest)', integerFrom(1)),
  );
}

export function withRun<Result>(
  dir: string,
  options: RunOptions,
  work: (theCase: Case, run: Run, job: Job) => Promise<Result>,
): Promise<Result> {
  return withCase(dir, async (theCase, job) => {
    const { listRuns, loadRun } = await import('../../core/bursts/runs/store.ts');
    const runs = await listRuns(theCase);
    const id = options.run ?? runs.at(0)?.id;
    if (id === undefined)
      throw new Refusal(`${dir}: this case has no replay. Run "afterword replay" first.`);
    if (runs.some((run) => run.id === id && run.stale)) {
      warn(`The posts in play or the declared outages have changed since replay ${id}.`);
    }
    return work(theCase, await loadRun(theCase, id, await ruleChanges(options)), job);
  });
}

export async function zoneOf(theCase: Case): Promise<string> {
  return (await import('../../core/case/settings.ts')).displayZone(theCase);
}
