import type { Case } from '../case/case.ts';
import type { StoredResult } from '../case/results.ts';
import type { Job } from '../jobs/job.ts';

/** How to compute one kind of stored result again. */
export interface Rerun {
  kind: string;
  /**
   * Runs the analysis with the result's options on a scratch copy of the case, and saves a new
   * result there. Throws a `Refusal` that says why, if its inputs are no longer at hand.
   */
  run(copy: Case, result: StoredResult<unknown, unknown>, job: Job): Promise<unknown>;
  /** Tables or views that the analysis fills, whose rows must also come out the same. */
  views?: string[];
  /** The part of a value that must come out the same, where that is not all of it. */
  compared?: (value: unknown) => unknown;
}
