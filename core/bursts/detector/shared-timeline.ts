import { sharedArray } from '../../shared-memory.ts';
import type { Span, TimedPosts } from './stream.ts';
import { type Timeline, timelineOf } from './timeline.ts';

type Column = Uint8Array | Uint32Array | Float64Array;

/** A copy of a value, with its typed arrays in shared memory. */
function shared(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(shared);
  if (!ArrayBuffer.isView(value) || value.buffer instanceof SharedArrayBuffer) return value;
  const copy = sharedArray(value.constructor as typeof Float64Array, (value as Column).length);
  copy.set(value as Column);
  return copy;
}

/** A timeline that any number of workers can read with no copy of their own. */
export function sharedTimeline(input: { posts: TimedPosts; outages: Span[] }): Timeline {
  const timeline = timelineOf(input.posts, input.outages);
  const parts = Object.entries(timeline).map(([name, part]) => [name, shared(part)]);
  return Object.fromEntries(parts) as Timeline;
}
