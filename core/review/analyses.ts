import { analysis as bursts } from '../bursts/analysis.ts';
import type { Case } from '../case/case.ts';
import { analysis as clusters } from '../clusters/analysis.ts';
import { analysis as facts } from '../facts/analysis.ts';
import { hazardOf } from '../hazards/guess.ts';
import type { Hazard } from '../hazards/hazards.ts';
import type { Job } from '../jobs/job.ts';
import { analysis as learning } from '../learning/analysis.ts';
import { analysis as periods } from '../periods/analysis.ts';
import { analysis as places } from '../places/analysis.ts';
import { analysis as questions } from '../questions/analysis.ts';
import type { Section } from '../report/section.ts';
import type { Analysis } from './analysis.ts';

/** In running order: a later analysis may use an earlier one's results. */
const ANALYSES: Analysis[] = [questions, learning, places, bursts, facts, periods, clusters];

export const RERUNS = ANALYSES.flatMap(({ reruns = [] }) => reruns);

/** Runs every analysis with default settings, and returns the hazard that it ran them for. */
export function analyseCase(theCase: Case, job: Job): Promise<Hazard> {
  return theCase.inTurn('analyse', async () => {
    const hazard = await hazardOf(theCase);
    for (const analysis of ANALYSES) await analysis.run?.(theCase, hazard, job);
    return hazard;
  });
}

export async function collectSections(theCase: Case): Promise<Section[]> {
  return (await Promise.all(ANALYSES.map((analysis) => analysis.sections(theCase)))).flat();
}
