import type { Progress } from '../../jobs/job.ts';
import { seededRandom } from '../../random.ts';
import { corpusOf } from '../../text/corpus.ts';
import { isStopWord } from '../../text/stop-words.ts';
import { kMeans } from '../k-means.ts';
import { groupNearCopies } from '../near-copies.ts';
import { fitStemSpace, hasFeatures, vectoriser } from '../vectors.ts';
import { type Card, cardsOf } from './cards.ts';
import { clusterCount, coherentClusters, type Search, without } from './coherent.ts';
import { catchment, NO_THREAD, type Reach } from './extend.ts';
import { LINK_PLACEHOLDER, normaliser, USER_PLACEHOLDER } from './normalise.ts';

export interface ThreadSettings {
  /** `relevancer` is the paper's; `trimmed` also keeps the cores of ragged clusters; `all` keeps every cluster. */
  keep: 'trimmed' | 'relevancer' | 'all';
  /** The limits stop being relaxed once there are this many threads. */
  wanted: number;
  boilerplate: string[];
  seed: number;
}

/** Distinct posts to cluster. */
export interface Sample {
  texts: string[];
  /** The number of each post's day. NaN where it is undated. */
  day: Float64Array;
  /** How many posts have each text. */
  copies: Uint32Array;
}

export interface FoundThreads {
  cards: Card[];
  /** For each post of the sample, its thread's place in `cards`, or `NO_THREAD`. */
  threadOf: Int32Array;
  reach: Reach;
}

/** A day with fewer posts is left for the pass over all days. */
const LEAST_POSTS_A_DAY = 100;
const IGNORED = new Set([USER_PLACEHOLDER, LINK_PLACEHOLDER, 'breaking', 'news']);

function dayByDayThenOverall(
  search: Search,
  rows: Uint32Array,
  day: Float64Array,
  wanted: number,
  progress: Progress,
): number[][] {
  const days = new Map<number, number[]>();
  for (const row of rows.filter((each) => !Number.isNaN(day[each]))) {
    if (!days.get(day[row])?.push(row)) days.set(day[row], [row]);
  }
  const busy = [...days.values()].filter(({ length }) => length >= LEAST_POSTS_A_DAY);
  const local = busy.flatMap((ofDay, index) => {
    progress('Finding threads day by day', index / busy.length);
    return coherentClusters(search, Uint32Array.from(ofDay), (wanted * ofDay.length) / rows.length);
  });
  progress('Finding threads across days');
  return [...local, ...coherentClusters(search, without(rows, local), wanted)];
}

/** Relevancer's information threads: normalise, set near-copies aside, cluster, and extend. */
export function findThreads(
  sample: Sample,
  { keep, wanted, boilerplate, seed }: ThreadSettings,
  progress: Progress,
): FoundThreads {
  progress('Setting near-copies aside');
  const corpus = corpusOf(sample.texts.map(normaliser(boilerplate)));
  const leaderOf = groupNearCopies(corpus);
  const leaders = leaderOf.filter((leader, row) => leader === row);
  const posts = new Uint32Array(corpus.size);
  leaderOf.forEach((leader, row) => (posts[leader] += sample.copies[row]));
  const space = fitStemSpace(corpus, leaders, {
    leastPosts: 2,
    isIgnored: (word) => isStopWord(word) || IGNORED.has(word),
  });
  const vectors = vectoriser(space, corpus.terms)(corpus.tokens);
  const rows = leaders.filter((row) => hasFeatures(vectors, row));

  const search = { vectors, posts, random: seededRandom(seed), trim: keep === 'trimmed' };
  const clusters =
    keep === 'all'
      ? kMeans(vectors, rows, clusterCount(rows.length), search.random)
      : dayByDayThenOverall(search, rows, sample.day, wanted, progress);

  const threadOfLeader = new Int32Array(corpus.size).fill(NO_THREAD);
  clusters.forEach((members, thread) => members.forEach((row) => (threadOfLeader[row] = thread)));
  const reach = { space, vectors, clusters: clusters.map((members) => members.slice()) };
  const threads = catchment(vectors, clusters);
  for (const row of without(rows, clusters)) {
    threadOfLeader[row] = threads.takingIn(vectors, row);
    clusters[threadOfLeader[row]]?.push(row);
  }

  return {
    cards: cardsOf({ corpus, space, vectors, posts }, clusters),
    threadOf: Int32Array.from(leaderOf, (leader) => threadOfLeader[leader]),
    reach,
  };
}
