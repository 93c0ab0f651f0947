import { analysis as bursts } from '../bursts/analysis.ts';
import type { Case } from '../case/case.ts';
import { lastRun, revisionOf, saveResult } from '../case/results.ts';
import { sql } from '../case/sql.ts';
import { analysis as clusters } from '../clusters/analysis.ts';
import { analysis as facts } from '../facts/analysis.ts';
import { hazardOf } from '../hazards/guess.ts';
import type { Hazard } from '../hazards/hazards.ts';
import type { Job } from '../jobs/job.ts';
import { analysis as learning } from '../learning/analysis.ts';
import { analysis as periods } from '../periods/analysis.ts';
import { analysis as places } from '../places/analysis.ts';
import { analysis as questions } from '../questions/analysis.ts';
import { runLanes } from './lanes.ts';

export const ANALYSES = { questions, learning, places, bursts, facts, periods, clusters };

/** Each in running order: an analysis may use the results of those before it in its own lane. */
const LANES = [
  [questions, learning, bursts, periods, clusters],
  [places, facts],
];
/** In a larger case one analysis keeps every core busy, and a second would only take memory. */
const MOST_POSTS_SIDE_BY_SIDE = 250_000;

export const RERUNS = LANES.flat().flatMap(({ reruns = [] }) => reruns);

export async function fitsSideBySide(theCase: Case): Promise<boolean> {
  return (
    (await theCase.value<number>(sql`SELECT count(*) FROM imported_posts`)) <=
    MOST_POSTS_SIDE_BY_SIDE
  );
}

async function runAnalyses(theCase: Case, hazard: Hazard, job: Job): Promise<void> {
  const lanes = (await fitsSideBySide(theCase)) ? LANES : [LANES.flat()];
  const steps = lanes.map((lane) =>
    lane.map((analysis) => async (part: Job) => analysis.run?.(theCase, hazard, part)),
  );
  await runLanes(steps, job);
}

/** Brings every analysis up to date, and returns the hazard that it ran them for. */
export function analyseCase(theCase: Case, job: Job): Promise<Hazard> {
  return theCase.inTurn('analyse', async () => {
    const hazard = await hazardOf(theCase);
    const revision = await revisionOf(theCase);
    await runAnalyses(theCase, hazard, job);
    await theCase.write('review', { hazard: hazard.name, revision }, (transaction) =>
      saveResult(transaction, {
        kind: 'review',
        name: '',
        options: hazard.name,
        value: null,
        revision,
      }),
    );
    return hazard;
  });
}

/** Whether the analyses have been run for the posts now in play and for the case's hazard. */
export async function reviewState(theCase: Case): Promise<'never' | 'stale' | 'current'> {
  // Only the newest counts: some analyses keep nothing but their last run.
  const review = await lastRun<string, null>(theCase, 'review');
  if (!review) return 'never';
  if (review.revision !== (await revisionOf(theCase))) return 'stale';
  return review.options === (await hazardOf(theCase)).name ? 'current' : 'stale';
}

export async function ensureAnalysed(theCase: Case, job: Job): Promise<void> {
  if ((await reviewState(theCase)) !== 'current') await analyseCase(theCase, job);
}
