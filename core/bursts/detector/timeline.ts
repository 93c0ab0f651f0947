import { DAY, MINUTE } from '../../present/format.ts';
import { type Clock, clockOf } from './clock.ts';
import { type Span, type Stream, streamOf, type TimedPosts } from './stream.ts';

/** All are watched at once: the short ones suit a dense archive and the long ones a sparse one. */
export const WINDOWS = [1, 5, 15, 60, 240].map((minutes) => minutes * MINUTE);
/** The windows that are open from an archive's first post. */
export const FIRST_WINDOWS = 2;
/** How far the trailing background reaches. */
const HISTORY = 7 * DAY;
/** Overdispersion is measured from the voices that share a block of this length. */
export const BLOCK = 15 * MINUTE;

/** What every term's tests share. The arrays are indexed by tick. */
export interface Timeline extends Stream, Clock {
  /** The first tick of each window that ends with this tick. */
  windowStart: Uint32Array[];
  /** How many windows are open. A longer one opens when the archive is twice its length. */
  windowsOpen: Uint8Array;
  /** The history is the ticks from `historyStart` up to, and without, `historyEnd`. */
  historyStart: Uint32Array;
  historyEnd: Uint32Array;
  block: Uint32Array;
  /** The pairs of voices that share a block, before this tick. It has one more entry. */
  pairsBefore: Float64Array;
}

/** The readings between which a tick's history lies. It ends where the longest window begins. */
export function historySpan(
  { now, origin, windowsOpen }: Pick<Timeline, 'now' | 'origin' | 'windowsOpen'>,
  tick: number,
): Span {
  const end = Math.max(origin[tick], now[tick] - WINDOWS[windowsOpen[tick] - 1]);
  return { start: Math.max(origin[tick], end - HISTORY), end };
}

/** The pairs that `added` voices make with each other and with `earlier` ones. */
export function newPairs(added: number, earlier: number): number {
  return added * earlier + (added * (added - 1)) / 2;
}

/** For each tick, the first tick that ends after the reading that `edgeOf` gives. */
function edges(now: Float64Array, edgeOf: (tick: number) => number): Uint32Array {
  let first = 0;
  return new Uint32Array(now.length).map((_, tick) => {
    const edge = edgeOf(tick);
    while (first > 0 && now[first - 1] > edge) first--;
    while (now[first] <= edge) first++;
    return first;
  });
}

function countPairs({ voicesBefore }: Stream, block: Uint32Array): Float64Array {
  const pairsBefore = new Float64Array(block.length + 1);
  let blockStart = 0;
  for (let tick = 0; tick < block.length; tick++) {
    if (block[tick] !== block[blockStart]) blockStart = tick;
    const added = voicesBefore[tick + 1] - voicesBefore[tick];
    const earlier = voicesBefore[tick] - voicesBefore[blockStart];
    pairsBefore[tick + 1] = pairsBefore[tick] + newPairs(added, earlier);
  }
  return pairsBefore;
}

export function timelineOf(posts: TimedPosts, outages: Span[]): Timeline {
  const stream = streamOf(posts, outages);
  const clock = clockOf(stream, outages);
  const { now, origin } = clock;
  const windowsOpen = new Uint8Array(now.length).map((_, tick) => {
    let open = FIRST_WINDOWS;
    while (open < WINDOWS.length && 2 * WINDOWS[open] <= now[tick] - origin[tick]) open++;
    return open;
  });
  const history = (tick: number): Span => historySpan({ now, origin, windowsOpen }, tick);
  const block = new Uint32Array(now.length).map((_, tick) => Math.floor(now[tick] / BLOCK));
  return {
    ...stream,
    ...clock,
    windowStart: WINDOWS.map((length) => edges(now, (tick) => now[tick] - length)),
    windowsOpen,
    historyStart: edges(now, (tick) => history(tick).start),
    historyEnd: edges(now, (tick) => history(tick).end),
    block,
    pairsBefore: countPairs(stream, block),
  };
}
