import type { Case } from '../case/case.ts';
import type { Hazard } from '../hazards/hazards.ts';
import type { Job } from '../jobs/job.ts';
import type { Analysis } from '../review/analysis.ts';
import { profileNamed } from './profile.ts';
import { replayCase } from './runs/replay.ts';
import { listRuns, REPLAY, type ReplayOptions } from './runs/store.ts';

async function run(theCase: Case, hazard: Hazard, job: Job): Promise<void> {
  const kept = await listRuns(theCase);
  for (const name of new Set(['any', hazard.profile])) {
    if (kept.some(({ profile, stale }) => profile.name === name && !stale)) continue;
    await replayCase(theCase, { profile: profileNamed(name) }, job);
  }
}

export const analysis: Analysis = {
  run,
  sections: () => Promise.resolve([]),
  reruns: [
    {
      kind: REPLAY,
      run: (copy, { options }, job) => replayCase(copy, options as ReplayOptions, job),
    },
  ],
};
