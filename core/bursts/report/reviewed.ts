import { formatTime } from '../../present/format.ts';
import type { JudgedEvent } from '../review/verdicts.ts';
import type { Run } from '../runs/store.ts';

/** A run as the report's sections draw on it. */
export interface Reviewed {
  run: Run;
  events: JudgedEvent[];
  zone: string;
  stale: boolean;
}

export function timeIn(zone: string, time: number): string {
  return `${formatTime(time, zone)} (${zone})`;
}
