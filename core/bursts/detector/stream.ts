import { MINUTE, SECOND } from '../../present/format.ts';
import { sharedArray } from '../../shared-memory.ts';
import type { PostCorpus } from '../../text/corpus.ts';
import { NO_VOICE } from '../../text/voices.ts';
import { firstAtLeast, sortByKey } from './sorted.ts';

/** Windows end on multiples of this. */
export const TICK = 15 * SECOND;
const TICKS_A_MINUTE = MINUTE / TICK;

export interface Span {
  start: number;
  end: number;
}

export type TimedPosts = Pick<PostCorpus, 'time' | 'voice' | 'copyKey'>;

/**
 * The dated posts in the order of time. A post's place in that order is its rank. Only ticks that
 * hold a post are kept, so that years of silence cost nothing.
 */
export interface Stream {
  /** By rank: the post's row in the corpus, its tick, its voice, and 1 if it adds that voice. */
  row: Uint32Array;
  tick: Uint32Array;
  voice: Uint32Array;
  addsVoice: Uint8Array;
  /** By tick: when it ends. */
  end: Float64Array;
  /** By tick, and one more: the rank of its first post, and the voices heard before it. */
  firstRank: Uint32Array;
  voicesBefore: Uint32Array;
  mostPostsATick: number;
}

function isWithin(spans: Span[], time: number): boolean {
  for (const { start, end } of spans) if (time >= start && time < end) return true;
  return false;
}

function rowsInOrder(time: Float64Array, outages: Span[]): Uint32Array {
  const rows = sharedArray(Uint32Array, time.length);
  let size = 0;
  let earliest = Infinity;
  for (let row = 0; row < time.length; row++) {
    const at = time[row];
    if (Number.isNaN(at) || isWithin(outages, at)) continue;
    rows[size++] = row;
    earliest = Math.min(earliest, Math.floor(at / TICK));
  }
  const keys = new Uint32Array(time.length);
  for (let row = 0; row < time.length; row++) keys[row] = Math.floor(time[row] / TICK) - earliest;
  sortByKey(rows.subarray(0, size), keys);
  return rows.subarray(0, size);
}

/** An account adds one voice a minute, with its earliest post. The text breaks a tie. */
function firstOfEachMinute(rows: Uint32Array, { time, voice, copyKey }: TimedPosts): Uint8Array {
  const added = sharedArray(Uint8Array, rows.length);
  const heard = new Map<number, number>();
  let minute = NaN;
  for (let rank = 0; rank < rows.length; rank++) {
    const row = rows[rank];
    if (voice[row] === NO_VOICE) continue;
    const now = Math.floor(time[row] / TICK / TICKS_A_MINUTE);
    if (now !== minute) heard.clear();
    minute = now;
    const rival = heard.get(voice[row] | 0);
    if (rival !== undefined) {
      const other = rows[rival];
      if ((time[other] - time[row] || copyKey[other] - copyKey[row]) <= 0) continue;
      added[rival] = 0;
    }
    heard.set(voice[row] | 0, rank);
    added[rank] = 1;
  }
  return added;
}

/** Posts inside a declared outage are left out: what little came in then is no fair sample. */
export function streamOf(posts: TimedPosts, outages: Span[]): Stream {
  const row = rowsInOrder(posts.time, outages);
  const addsVoice = firstOfEachMinute(row, posts);
  const tick = sharedArray(Uint32Array, row.length);
  const voice = sharedArray(Uint32Array, row.length);
  const end: number[] = [];
  const firstRank: number[] = [];
  const voicesBefore: number[] = [];
  let voices = 0;
  let mostPostsATick = 0;
  for (let rank = 0; rank < row.length; rank++) {
    const tickEnd = (Math.floor(posts.time[row[rank]] / TICK) + 1) * TICK;
    if (rank === 0 || tickEnd !== end[end.length - 1]) {
      end.push(tickEnd);
      firstRank.push(rank);
      voicesBefore.push(voices);
    }
    tick[rank] = end.length - 1;
    voice[rank] = posts.voice[row[rank]];
    voices += addsVoice[rank];
    mostPostsATick = Math.max(mostPostsATick, rank + 1 - firstRank[firstRank.length - 1]);
  }
  return {
    row,
    tick,
    voice,
    addsVoice,
    mostPostsATick,
    end: Float64Array.from(end),
    firstRank: Uint32Array.from([...firstRank, row.length]),
    voicesBefore: Uint32Array.from([...voicesBefore, voices]),
  };
}

/** The part of some ascending ranks that lies in the ticks from `first` to `last`. */
export function ranksWithin(
  ranks: Uint32Array,
  { firstRank }: Stream,
  first: number,
  last: number,
): Uint32Array {
  const from = firstAtLeast(ranks, firstRank[first]);
  return ranks.subarray(from, firstAtLeast(ranks, firstRank[last + 1], from));
}

/** About the last `count` ranks of a window. Ticks are taken whole, since file order rules in one. */
export function latestWithin(
  ranks: Uint32Array,
  stream: Stream,
  { start, tick }: { start: number; tick: number },
  count: number,
): Uint32Array {
  const window = ranksWithin(ranks, stream, start, tick);
  return ranksWithin(window, stream, stream.tick[window[Math.max(0, window.length - count)]], tick);
}
