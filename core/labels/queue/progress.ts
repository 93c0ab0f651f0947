import type { Case } from '../../case/case.ts';
import { sql } from '../../case/sql.ts';
import { quietJob } from '../../jobs/job.ts';
import { runTask } from '../../jobs/pool.ts';
import type { Interval } from '../../present/labels/decisions.ts';
import { countLabels, type LabelCount } from '../counts.ts';
import type { Assessment } from '../learn/assess.ts';
import { type Goal, readEvidence } from './evidence.ts';
import { trainingFor } from './training.ts';

export interface Tally {
  counts: LabelCount[];
  /** Posts in play that have no label for the task. */
  unlabelled: number;
  /** For each post that was read, in order, whether it has the label sought. */
  reads: boolean[];
  /** How many of those were spot checks. */
  checks: number;
}

export interface Estimates extends Omit<Assessment, 'unfoundShare'> {
  /** How many unlabelled posts deserve the label sought, with a 95% interval. */
  unfound: Interval | null;
}

/** What has been labelled. It needs no model, so it is quick. */
export async function tallyOf(theCase: Case, { task, label }: Goal): Promise<Tally> {
  const counts = await countLabels(theCase, task);
  const posts = await theCase.value<number>(sql`SELECT count(*) FROM posts`);
  const [{ reads, checks }] = await theCase.all<{ reads: boolean[] | null; checks: number }>(sql`
    SELECT list(label IS NOT DISTINCT FROM ${label} ORDER BY decision) AS reads,
      count(*) FILTER (how = 'check') AS checks
    FROM standing_labels SEMI JOIN posts USING (seq)
    WHERE task = ${task.name} AND how IN ('post', 'check')`);
  const unlabelled = counts.reduce((left, { total }) => left - total, posts);
  return { counts, unlabelled, reads: reads ?? [], checks };
}

/** How well the model does and how much is still to find, judged by the spot checks. */
export function estimatesOf(theCase: Case, goal: Goal): Promise<Estimates> {
  return theCase.inTurn('assess', async () => {
    const { pool } = await trainingFor(theCase, goal);
    const lesson = { pool, evidence: await readEvidence(theCase, goal), criteria: goal.criteria };
    const { unfoundShare, ...scores } = await runTask('labels', 'assessLesson', lesson, quietJob());
    const { unlabelled } = await tallyOf(theCase, goal);
    const unfound = unfoundShare && {
      estimate: Math.round(unfoundShare.estimate * unlabelled),
      low: Math.floor(unfoundShare.low * unlabelled),
      high: Math.ceil(unfoundShare.high * unlabelled),
    };
    return { ...scores, unfound };
  });
}
