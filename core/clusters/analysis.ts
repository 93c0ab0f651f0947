import type { Case } from '../case/case.ts';
import { latestResult, revisionOf } from '../case/results.ts';
import type { Job } from '../jobs/job.ts';
import { topicSections } from '../labels/section.ts';
import type { Analysis } from '../review/analysis.ts';
import { FILTER, filterCase } from './filter/run.ts';
import type { FilterSettings } from './filter/tweet4act.ts';
import { clusterCase, type ThreadOptions, THREADS } from './threads/run.ts';
import { threadSections } from './threads/section.ts';

async function ensureThreads(theCase: Case, job: Job): Promise<void> {
  const last = await latestResult<ThreadOptions, unknown>(theCase, THREADS, '');
  if (last?.revision === (await revisionOf(theCase))) return;
  await clusterCase(theCase, last?.options ?? {}, job);
}

export const analysis: Analysis = {
  run: (theCase, _hazard, job) => ensureThreads(theCase, job),
  sections: async (theCase) => [
    ...(await threadSections(theCase)),
    ...(await topicSections(theCase)),
  ],
  reruns: [
    {
      kind: THREADS,
      run: (copy, { options }, job) => clusterCase(copy, options as ThreadOptions, job),
    },
    {
      kind: FILTER,
      run: (copy, { options }, job) => filterCase(copy, options as FilterSettings, job),
      views: ['filtered_posts'],
    },
  ],
};
