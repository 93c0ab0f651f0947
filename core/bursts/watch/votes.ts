import { mean, rollup } from 'd3-array';
import { MINUTE } from '../../present/format.ts';
import type { Alert } from '../../present/replay/alert.ts';
import { tickAfter } from '../detector/clock.ts';
import { latestWithin } from '../detector/stream.ts';
import type { Timeline } from '../detector/timeline.ts';
import type { Spike } from '../detector/window-test.ts';
import type { ReplayPosts } from './evidence.ts';

/** How far back an alerting keyword's posts still have a vote, and how many of them at most. */
const VOTING_TIME = 30 * MINUTE;
const MOST_VOTERS = 200;
const DECIMALS = 3;

/** A keyword's latest spike, in a burst that began at tick `start`. */
export interface Alerting {
  ranks: Uint32Array;
  start: number;
  spike: Spike;
}

function votersAt(tick: number, keywords: Iterable<Alerting>, timeline: Timeline): Set<number> {
  const since = tickAfter(timeline, timeline.now[tick] - VOTING_TIME, tick);
  const rows = new Set<number>();
  for (const { ranks, start, spike } of keywords) {
    if (spike.tick < since) continue;
    const first = Math.min(spike.start, Math.max(start, since));
    for (const rank of latestWithin(
      ranks,
      timeline,
      { start: first, tick: spike.tick },
      MOST_VOTERS,
    )) {
      rows.add(timeline.row[rank]);
    }
  }
  return rows;
}

/**
 * What the classifier makes of the recent posts of all the keywords that are alerting. Judged alone,
 * a rare keyword would pick out the classifier's mistakes from a burst about something else. Copies
 * count once, so that one misjudged text cannot decide by being retweeted. A text counts as positive
 * in proportion to its probability, which errs about half as often as a plain count of labels.
 */
export function votesAt(
  tick: number,
  keywords: Iterable<Alerting>,
  { confidence, copyKey }: ReplayPosts,
  timeline: Timeline,
): Pick<Alert, 'positiveShare' | 'votes'> {
  if (!confidence) return { positiveShare: null, votes: 0 };
  const rows = votersAt(tick, keywords, timeline);
  const texts = rollup(
    rows,
    (copies) => mean(copies, (row) => confidence[row]),
    (row) => copyKey[row],
  );
  const share = mean(texts.values()) ?? 0;
  return { positiveShare: Number(share.toFixed(DECIMALS)), votes: rows.size };
}
