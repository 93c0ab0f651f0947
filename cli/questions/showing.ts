import type { Case } from '../../core/case/case.ts';
import type { Job } from '../../core/jobs/job.ts';
import { type JsonOption, withCase } from '../terminal.ts';

type Show = (theCase: Case, options: JsonOption, job: Job) => Promise<void>;
type Change = (theCase: Case, job: Job) => Promise<unknown>;

/** For commands that make a change, if there is one, and print a list as it then stands. */
export function afterChange(
  show: Show,
): (dir: string, options: JsonOption, change?: Change) => Promise<void> {
  return (dir, options, change) =>
    withCase(dir, async (theCase, job) => {
      await change?.(theCase, job);
      await show(theCase, options, job);
    });
}
