import type { Case } from '../case/case.ts';
import type { Rerun } from '../custody/rerun.ts';
import type { Hazard } from '../hazards/hazards.ts';
import type { Job } from '../jobs/job.ts';
import type { Section } from '../report/section.ts';

/** A feature's part in a review. */
export interface Analysis {
  /**
   * Brings its stored results up to date: it skips those that are fresh, and keeps the options of
   * the analyst's last run. A case that it cannot use is no error.
   */
  run?(theCase: Case, hazard: Hazard, job: Job): Promise<void>;
  /** What the stored results say. Quick, and empty where there is nothing to say. */
  sections(theCase: Case): Promise<Section[]>;
  /** How `verify --reproduce` runs each kind of stored result again. */
  reruns?: Rerun[];
}
