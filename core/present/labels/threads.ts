import { formatTime } from '../format.ts';
import { term } from '../query.ts';
import type { Selection } from '../selection.ts';

/** Below this cohesion, a thread's posts share little more than a word or two. */
export const LOOSE_COHESION = 0.25;

export function threadPosts(id: number): Selection {
  return { query: term('thread', id) };
}

/** When a thread's posts were written. The caller names the zone nearby. */
export function describeSpan(
  { start, end }: { start: number | null; end: number | null },
  zone: string,
): string {
  if (start === null || end === null) return 'undated';
  const [first, last] = [formatTime(start, zone, 'day'), formatTime(end, zone, 'day')];
  if (first === last) return first;
  const year = last.slice(last.lastIndexOf(' '));
  return `${first.replace(year, '')} – ${last}`;
}
