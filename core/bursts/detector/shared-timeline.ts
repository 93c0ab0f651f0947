import type { Span, TimedPosts } from './stream.ts';
import { type Timeline, timelineOf } from './timeline.ts';

type Column = Uint8Array | Uint32Array | Float64Array;

/** A copy of a value, with its typed arrays in shared memory. */
function shared(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(shared);
  if (!ArrayBuffer.isView(value)) return value;
  const ArrayClass = value.constructor as new (buffer: SharedArrayBuffer) => Column;
  const copy = new ArrayClass(new SharedArrayBuffer(value.byteLength));
  copy.set(value as Column);
  return copy;
}

/** A timeline that any number of workers can read with no copy of their own. */
export function sharedTimeline(input: { posts: TimedPosts; outages: Span[] }): Timeline {
  const timeline = timelineOf(input.posts, input.outages);
  const parts = Object.entries(timeline).map(([name, part]) => [name, shared(part)]);
  return Object.fromEntries(parts) as Timeline;
}
