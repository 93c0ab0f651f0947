import { formatTime } from '../../present/format.ts';
import type { OfficialEntry } from '../../present/replay/official.ts';
import { eventName } from '../../present/replay/wording.ts';
import type { AlertEvent } from '../review/events.ts';
import type { JudgedEvent } from '../review/verdicts.ts';
import type { Run } from '../runs/store.ts';

/** A run as the report's sections draw on it. */
export interface Reviewed {
  run: Run;
  events: JudgedEvent[];
  official: OfficialEntry[];
  zone: string;
  stale: boolean;
}

export const ROWS_A_TABLE = 10;

export function timeIn(zone: string, time: number): string {
  return `${formatTime(time, zone)} (${zone})`;
}

/** In curly quotes, which mark words that come from the posts. */
export function quotedName(event: AlertEvent): string {
  return `“${eventName(event)}”`;
}
