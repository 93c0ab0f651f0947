import { type Background, priorOf } from '../background/background.ts';
import { findBursts } from '../detector/bursts.ts';
import { ranksWithin } from '../detector/stream.ts';
import { TermCounts } from '../detector/term-counts.ts';
import type { Timeline } from '../detector/timeline.ts';
import { alertOf, type Findings, type ReplayPosts } from './evidence.ts';
import { stemsOf } from './keywords.ts';

/** The paper's least number of posts in an alert (section 3.1). */
const LEAST_VOICES = 2;
/** The general background is worth this many voices of history for a word that was chosen. */
const GENERAL_WEIGHT = 100;

/** A keyword, or the classified posts, with the ascending ranks of its posts. */
export interface Topic {
  words: string;
  ranks: Uint32Array;
}

export function watchTopics(
  posts: ReplayPosts,
  timeline: Timeline,
  background: Background,
  topics: Topic[],
): Findings {
  const counts = new TermCounts(timeline);
  const watch = { timeline, counts, leastVoices: LEAST_VOICES, longestRun: Infinity, handicap: 0 };
  const alerts = topics.flatMap(({ words, ranks }, topic) => {
    const prior = priorOf(background, stemsOf(words).join(' '), GENERAL_WEIGHT);
    const spikes = findBursts(watch, ranks, prior).flatMap((burst) => burst.spikes);
    return spikes.map((spike, index) => {
      const from = Math.max(spike.start, index > 0 ? spikes[index - 1].tick + 1 : 0);
      const added = ranksWithin(ranks, timeline, from, spike.tick).length;
      return alertOf(posts, timeline, { spike, ranks }, { topic, terms: [words], added });
    });
  });
  const rowsByTopic = topics.map(({ ranks }) => ranks.map((rank) => timeline.row[rank]).sort());
  return { alerts, rowsByTopic };
}
