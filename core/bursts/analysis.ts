import type { Case } from '../case/case.ts';
import { displayZone } from '../case/settings.ts';
import type { Hazard } from '../hazards/hazards.ts';
import type { Job } from '../jobs/job.ts';
import type { Section } from '../report/section.ts';
import type { Analysis } from '../review/analysis.ts';
import { profileNamed } from './profile.ts';
import { alertsSection } from './report/alerts.ts';
import { firstReportsSection } from './report/first-reports.ts';
import { incidentsSection } from './report/incidents.ts';
import { judgedEvents } from './review/verdicts.ts';
import { mainRuns } from './runs/main-run.ts';
import { replayCase } from './runs/replay.ts';
import { listRuns, loadRun, REPLAY, type ReplayOptions } from './runs/store.ts';

/** A run that is out of date is made again as the analyst last set it up. */
async function run(theCase: Case, hazard: Hazard, job: Job): Promise<void> {
  const kept = await listRuns(theCase);
  for (const name of new Set(['any', hazard.profile])) {
    const shipped = profileNamed(name);
    const last = kept.find(
      ({ profile }) => profile.name === name && profile.watch === shipped.watch,
    );
    if (last && !last.stale) continue;
    await replayCase(
      theCase,
      { profile: last?.profile ?? shipped, background: last?.background },
      job,
    );
  }
}

async function sections(theCase: Case): Promise<Section[]> {
  const zone = await displayZone(theCase);
  const found: Section[] = [];
  for (const { id, stale } of await mainRuns(theCase)) {
    const run = await loadRun(theCase, id);
    if (run.replayed === 0) continue;
    const reviewed = { run, events: await judgedEvents(theCase, run), zone, stale };
    if (!found.some((section) => section.id === 'first-reports')) {
      found.push(...(await firstReportsSection(theCase, reviewed)));
    }
    const describe = run.profile.watch === 'everything' ? incidentsSection : alertsSection;
    found.push(await describe(theCase, reviewed));
  }
  return found;
}

export const analysis: Analysis = {
  run,
  sections,
  reruns: [
    {
      kind: REPLAY,
      run: (copy, { options }, job) => replayCase(copy, options as ReplayOptions, job),
    },
  ],
};
