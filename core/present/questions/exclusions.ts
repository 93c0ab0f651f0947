import { formatTime } from '../format.ts';
import type { Selection } from '../selection.ts';

/** What an exclusion covers: its query, and its time range if it has one. */
export function describeExcluded({ query, from, to }: Selection, zone: string): string {
  const range = [
    from !== undefined && `from ${formatTime(from, zone)}`,
    to !== undefined && `until ${formatTime(to, zone)}`,
  ].filter(Boolean);
  return range.length > 0 ? `${query || 'All posts'} ${range.join(' ')} (${zone})` : query;
}
