import { describeRange } from '../post-time.ts';
import type { Selection } from '../selection.ts';

/** What an exclusion covers: its query, and its time range if it has one. */
export function describeExcluded(selection: Selection, zone: string): string {
  const { query, from, to } = selection;
  if (from === undefined && to === undefined) return query;
  return `${query || 'All posts'} (${describeRange(selection, zone)} ${zone})`;
}
