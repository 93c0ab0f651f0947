import type { Case } from '../../case/case.ts';
import { sql } from '../../case/sql.ts';
import { quietJob } from '../../jobs/job.ts';
import { runTask } from '../../jobs/pool.ts';
import { LIVE_DECISIONS } from '../decide.ts';
import { type Goal, readEvidence } from './evidence.ts';
import type { Retrained } from './lessons.ts';
import { type Pool, poolOf } from './pool.ts';

export interface Training extends Retrained {
  pool: Pool;
  /** Recorded with each decision that it led to. It names the last decision that it learned from. */
  model: string;
}

const kept = new WeakMap<Pool, { stamp: string; training: Training }>();

async function trainOn(theCase: Case, goal: Goal, pool: Pool): Promise<Training> {
  const [{ newest, count }] = await theCase.all<{ newest: number; count: number }>(sql`
    SELECT coalesce(max(id), 0) AS newest, count(*) AS count
    FROM ${LIVE_DECISIONS} WHERE task = ${goal.task.name}`);
  const stamp = JSON.stringify([goal, newest, count]);
  const last = kept.get(pool);
  if (last?.stamp === stamp) return last.training;

  const lesson = { pool, evidence: await readEvidence(theCase, goal), criteria: goal.criteria };
  const retrained = await runTask('labels', 'retrain', lesson, quietJob());
  const training = { ...retrained, pool, model: `svm for ${goal.label}, to decision ${newest}` };
  kept.set(pool, { stamp, training });
  return training;
}

/**
 * The model for a goal after all decisions so far. Calls that pile up during one retraining share
 * the next, and labelling never waits for either.
 */
export function trainingFor(theCase: Case, goal: Goal): Promise<Training> {
  return theCase.inTurn('retrain', async () => {
    const pool = await poolOf(theCase);
    const training = await trainOn(theCase, goal, pool);
    if (training.newestOutside <= pool.decision) return training;
    return trainOn(theCase, goal, await poolOf(theCase, pool));
  });
}
