import type { Reader } from '../../case/sql.ts';
import type { RunColumn } from '../../present/replay/comparison.ts';
import { listOfficialEntries } from '../official/entries.ts';
import { loadRun } from '../runs/store.ts';
import { mainEvent } from './main-event.ts';
import { inPeriod, performanceOf, type Period } from './policy.ts';
import { judgedEvents } from './verdicts.ts';

export async function compareRuns(
  reader: Reader,
  ids: number[],
  period: Period = {},
): Promise<RunColumn[]> {
  const official = await listOfficialEntries(reader);
  const columns: RunColumn[] = [];
  for (const id of ids) {
    const run = await loadRun(reader, id);
    const events = inPeriod(await judgedEvents(reader, run), period);
    columns.push({
      id,
      profile: run.profile,
      background: run.background?.name ?? null,
      alerts: events.reduce((sum, { alerts }) => sum + alerts.length, 0),
      events: events.length,
      firstNotification: mainEvent(events, official)?.notification?.time ?? null,
      performance: performanceOf(events, run.profile),
    });
  }
  return columns;
}
