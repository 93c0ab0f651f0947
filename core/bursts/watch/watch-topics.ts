import { groups, sort } from 'd3-array';
import { type Background, priorOf } from '../background/background.ts';
import { findBursts } from '../detector/bursts.ts';
import { ranksWithin } from '../detector/stream.ts';
import { TermCounts } from '../detector/term-counts.ts';
import type { Timeline } from '../detector/timeline.ts';
import { alertOf, type Findings, type ReplayPosts } from './evidence.ts';
import { stemsOf } from './keywords.ts';
import { type Alerting, votesAt } from './votes.ts';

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
  const raised = topics.flatMap(({ words, ranks }, topic) => {
    const prior = priorOf(background, stemsOf(words).join(' '), GENERAL_WEIGHT);
    return findBursts(watch, ranks, prior).flatMap(({ spikes }) =>
      spikes.map((spike) => ({ topic, words, ranks, spike, start: spikes[0].start })),
    );
  });
  const latest = new Map<number, Alerting>();
  const alerts = groups(
    sort(raised, ({ spike }) => spike.tick),
    ({ spike }) => spike.tick,
  ).flatMap(([tick, atTick]) => {
    const before = new Map(latest);
    for (const alerting of atTick) latest.set(alerting.topic, alerting);
    const votes = votesAt(tick, latest.values(), posts, timeline);
    return atTick.map(({ topic, words, ranks, spike }) => {
      const from = Math.max(spike.start, (before.get(topic)?.spike.tick ?? -1) + 1);
      const added = ranksWithin(ranks, timeline, from, tick).length;
      return alertOf(posts, timeline, { spike, ranks }, { topic, terms: [words], added, ...votes });
    });
  });
  const rowsByTopic = topics.map(({ ranks }) => ranks.map((rank) => timeline.row[rank]).sort());
  return { alerts, rowsByTopic };
}
