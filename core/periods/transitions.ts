import { sum } from 'd3-array';
import { PERIODS, type Transition } from '../present/labels/periods.ts';

/** Consecutive posts, with how many of them are in each period. */
export interface Stretch {
  start: number;
  counts: number[];
}

/** A phase needs this many posts of its own period, and this share of all posts. */
const LEAST_POSTS = 10;
const LEAST_SHARE = 0.01;

/** The two cuts that leave the most posts in the phase of their own period. */
function bestCuts(stretches: Stretch[]): [number, number] {
  const upTo = [PERIODS.map(() => 0)];
  for (const { counts } of stretches) {
    upTo.push(upTo[upTo.length - 1].map((before, k) => before + counts[k]));
  }
  const end = stretches.length;
  let best: [number, number] = [0, 0];
  let most = -1;
  for (let first = 0; first <= end; first++) {
    for (let second = first; second <= end; second++) {
      const pre = upTo[first][0];
      const during = upTo[second][1] - upTo[first][1];
      const post = upTo[end][2] - upTo[second][2];
      if (pre + during + post > most) [best, most] = [[first, second], pre + during + post];
    }
  }
  return best;
}

/** Where one phase gives way to the next. A sudden event has no phase before it, so only one. */
export function transitionsOf(stretches: Stretch[]): Transition[] {
  const total = sum(stretches.flatMap(({ counts }) => counts));
  const edges = [0, ...bestCuts(stretches), stretches.length];
  const phases = PERIODS.flatMap((period, k) => {
    const own = stretches.slice(edges[k], edges[k + 1]);
    const posts = sum(own, ({ counts }) => counts[k]);
    return posts >= Math.max(LEAST_POSTS, LEAST_SHARE * total) ? { period, ...own[0] } : [];
  });
  return phases.slice(1).map(({ period, start }, index) => ({
    from: phases[index].period,
    to: period,
    time: start,
  }));
}
