import { analysis as bursts } from '../bursts/analysis.ts';
import type { Case } from '../case/case.ts';
import { findResults, revisionOf, saveResult } from '../case/results.ts';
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
import { maskProfanity } from '../report/document/profanity.ts';
import type { Section } from '../report/section.ts';
import type { Analysis } from './analysis.ts';

/** In running order: a later analysis may use an earlier one's results. */
const ANALYSES: Analysis[] = [questions, learning, places, bursts, facts, periods, clusters];

export const RERUNS = ANALYSES.flatMap(({ reruns = [] }) => reruns);

/** Brings every analysis up to date, and returns the hazard that it ran them for. */
export function analyseCase(theCase: Case, job: Job): Promise<Hazard> {
  return theCase.inTurn('analyse', async () => {
    const hazard = await hazardOf(theCase);
    const revision = await revisionOf(theCase);
    for (const analysis of ANALYSES) await analysis.run?.(theCase, hazard, job);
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
  const [review] = await findResults<string, null>(theCase, sql`kind = 'review'`, 1);
  if (!review) return 'never';
  if (review.revision !== (await revisionOf(theCase))) return 'stale';
  return review.options === (await hazardOf(theCase)).name ? 'current' : 'stale';
}

export async function ensureAnalysed(theCase: Case, job: Job): Promise<void> {
  if ((await reviewState(theCase)) !== 'current') await analyseCase(theCase, job);
}

export async function collectSections(theCase: Case): Promise<Section[]> {
  return (await Promise.all(ANALYSES.map((analysis) => analysis.sections(theCase)))).flat();
}

/** Each section's findings, fit for a first screen: they may quote a post. */
export async function listFindings(
  theCase: Case,
): Promise<Pick<Section, 'id' | 'title' | 'findings' | 'stale'>[]> {
  return (await collectSections(theCase)).map(({ id, title, findings, stale }) => ({
    id,
    title,
    stale,
    findings: findings.map((finding) => ({ ...finding, text: maskProfanity(finding.text) })),
  }));
}
