import type { Command } from 'commander';
import { quietJob } from '../core/jobs/job.ts';
import type { Feature } from '../core/jobs/tasks.ts';

/** What each of these commands first asks of workers. */
const FIRST_FEATURE: Partial<Record<string, Feature>> = {
  import: 'archive',
  review: 'archive',
  replay: 'bursts',
  classify: 'scoring',
};
const FIRST_WORKERS = 2;

/** Lets workers start while a command loads its code and opens its case. */
export function addWarmUp(program: Command): void {
  program.hook('preSubcommand', async (_, command) => {
    const feature = FIRST_FEATURE[command.name()];
    if (feature) (await import('../core/jobs/pool.ts')).warmUp(feature, FIRST_WORKERS, quietJob());
  });
}
