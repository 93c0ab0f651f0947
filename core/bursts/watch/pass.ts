import type { Progress } from '../../jobs/job.ts';
import { type Alert, POSITIVE_FROM } from '../../present/replay/alert.ts';
import { backgroundOf, type BackgroundFile } from '../background/background.ts';
import type { Span } from '../detector/stream.ts';
import { type Timeline, timelineOf } from '../detector/timeline.ts';
import type { Profile } from '../profile.ts';
import { confidenceOf, type Filter } from './classify.ts';
import type { Findings, ReplayPosts } from './evidence.ts';
import { incidentAlerts, type IncidentInput } from './incident-alerts.ts';
import { matchKeywords } from './keywords.ts';
import { type Topic, watchTopics } from './watch-topics.ts';

export interface PassInput {
  posts: ReplayPosts;
  profile: Pick<Profile, 'watch' | 'keywords'>;
  filter?: Filter;
  background?: BackgroundFile;
  outages: Span[];
}

export interface Pass {
  /** In the order of time. */
  alerts: Alert[];
  /** How many posts had a time of day and lay outside the declared outages. */
  replayed: number;
  /** Rows for the table `replay_posts`. */
  topicPosts: { topic: Uint32Array; seq: Uint32Array; confidence: Float64Array };
}

interface Watched {
  topics: Topic[];
  confidence?: Float32Array;
}

function keywordTopics({ posts, profile, filter }: PassInput, { row }: Timeline): Watched {
  const { keywords } = profile;
  const matches = matchKeywords(posts, row, keywords);
  const isMatched = new Uint8Array(row.length);
  for (const ranks of matches) for (const rank of ranks) isMatched[rank] = 1;
  const matched = row.filter((_, rank) => isMatched[rank]);
  return {
    topics: matches.map((ranks, index) => ({ words: keywords[index].word, ranks })),
    confidence: filter && confidenceOf(posts, matched, filter),
  };
}

/** The paper's proposal (section 6): no keywords, and the positive posts as the one term. */
function classifiedTopic(posts: ReplayPosts, filter: Filter, { row }: Timeline): Watched {
  const confidence = confidenceOf(posts, row, filter);
  const ranks = row.map((_, rank) => rank).filter((rank) => confidence[row[rank]] >= POSITIVE_FROM);
  return { topics: [{ words: `${filter.model.card.name}: ${filter.label}`, ranks }], confidence };
}

function columnsOf({ rowsByTopic }: Findings, posts: ReplayPosts): Pass['topicPosts'] {
  const size = rowsByTopic.reduce((sum, rows) => sum + rows.length, 0);
  const [topic, seq] = [new Uint32Array(size), new Uint32Array(size)];
  const confidence = new Float64Array(size);
  let at = 0;
  rowsByTopic.forEach((rows, number) => {
    topic.fill(number, at, at + rows.length);
    for (const row of rows) {
      seq[at] = posts.seq[row];
      confidence[at++] = posts.confidence?.[row] ?? NaN;
    }
  });
  return { topic, seq, confidence };
}

function passOf(findings: Findings, posts: ReplayPosts, timeline: Timeline): Pass {
  return {
    alerts: findings.alerts.sort(
      (a, b) => a.time - b.time || b.surprise - a.surprise || a.topic - b.topic,
    ),
    replayed: timeline.row.length,
    topicPosts: columnsOf(findings, posts),
  };
}

/** One pass for a profile's keywords or classified posts. It raises every alert from green up. */
export function replayTopics(input: PassInput, progress: Progress): Pass {
  const { profile, filter } = input;
  progress('Replaying the archive');
  const timeline = timelineOf(input.posts, input.outages);
  const { topics, confidence } =
    profile.watch === 'classified' && filter
      ? classifiedTopic(input.posts, filter, timeline)
      : keywordTopics(input, timeline);
  const posts = { ...input.posts, confidence };
  const findings = watchTopics(posts, timeline, backgroundOf(input.background), topics);
  return passOf(findings, posts, timeline);
}

/** Ends the pass that watches every term, by merging related bursts into incidents. */
export function replayIncidents(input: IncidentInput): Pass {
  return passOf(incidentAlerts(input), input.posts, input.timeline);
}
