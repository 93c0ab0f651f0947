import type { Progress } from '../../jobs/job.ts';
import { seededRandom } from '../../random.ts';
import { type Corpus, corpusOf, tokensAt } from '../../text/corpus.ts';
import { isStopWord } from '../../text/stop-words.ts';
import { Kind, kindOf } from '../../text/words.ts';
import { byDistance, meanOf } from '../centres.ts';
import { kMeans } from '../k-means.ts';
import { groupNearCopies } from '../near-copies.ts';
import {
  allRows,
  fitStemSpace,
  hasFeatures,
  type StemSpace,
  vectoriser,
  type Vectors,
} from '../vectors.ts';
import { clusterCount, coherentClusters, rowsOf, type Search, without } from './coherent.ts';
import { catchment, NO_THREAD } from './extend.ts';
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
}

/** What a thread's card shows. Posts are rows of the sample. */
export interface Card {
  terms: string[];
  nearest: number[];
  farthest: number[];
}

export interface FoundThreads {
  cards: Card[];
  /** For each post of the sample, its thread's place in `cards`, or `NO_THREAD`. */
  threadOf: Int32Array;
  /** The thread that each of some other posts would join. */
  place(corpus: Corpus, rows: Uint32Array): Int32Array;
}

/** A day with fewer posts is left for the pass over all days. */
const LEAST_POSTS_A_DAY = 100;
const CARD_TERMS = 6;
const CARD_NEAREST = 3;
const CARD_FARTHEST = 2;
const ROWS_A_BATCH = 50_000;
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

/** The heaviest stems of a cluster, each as its posts most often write it. */
function termsOf(corpus: Corpus, space: StemSpace, vectors: Vectors, rows: number[]): string[] {
  const { words, stems } = corpus.terms;
  const uses = new Map<number, number>();
  for (const row of rows) {
    for (const token of tokensAt(corpus.tokens, row)) uses.set(token, (uses.get(token) ?? 0) + 1);
  }
  const rarestFirst = [...uses].sort((a, b) => a[1] - b[1]);
  const spelling = new Map(rarestFirst.map(([token]) => [stems[token], words[token]]));
  const { features, weights } = meanOf(vectors, rows);
  return features
    .map((feature, index) => ({ stem: space.stems[feature], weight: weights[index] }))
    .sort((a, b) => b.weight - a.weight)
    .map(({ stem }) => spelling.get(stem) ?? stem)
    .filter((word) => kindOf(word) !== Kind.number)
    .slice(0, CARD_TERMS);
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
  const space = fitStemSpace(corpus, leaders, {
    leastPosts: 2,
    isIgnored: (word) => isStopWord(word) || IGNORED.has(word),
  });
  const vectors = vectoriser(space, corpus)(allRows(corpus.size));
  const rows = leaders.filter((row) => hasFeatures(vectors, row));

  const search = { vectors, random: seededRandom(seed), trim: keep === 'trimmed' };
  const clusters =
    keep === 'all'
      ? kMeans(vectors, rows, clusterCount(rows.length), search.random)
      : dayByDayThenOverall(search, rows, sample.day, wanted, progress);

  const threadOfLeader = new Int32Array(corpus.size).fill(NO_THREAD);
  clusters.forEach((members, thread) => members.forEach((row) => (threadOfLeader[row] = thread)));
  const threads = catchment(vectors, clusters);
  for (const row of without(rows, clusters)) {
    threadOfLeader[row] = threads.takingIn(vectors, row);
    clusters[threadOfLeader[row]]?.push(row);
  }

  return {
    cards: byDistance(vectors, clusters)
      .map(rowsOf)
      .map((members) => ({
        terms: termsOf(corpus, space, vectors, members),
        nearest: members.slice(0, CARD_NEAREST),
        farthest: members.slice(CARD_NEAREST).slice(-CARD_FARTHEST),
      })),
    threadOf: Int32Array.from(leaderOf, (leader) => threadOfLeader[leader]),
    place(others, otherRows) {
      const vectorise = vectoriser(space, others);
      const placed = new Int32Array(otherRows.length);
      for (let start = 0; start < otherRows.length; start += ROWS_A_BATCH) {
        progress('Placing the other posts in threads', start / otherRows.length);
        const batch = vectorise(otherRows.subarray(start, start + ROWS_A_BATCH));
        for (let row = 0; row < batch.offsets.length - 1; row++) {
          placed[start + row] = threads.within(batch, row);
        }
      }
      return placed;
    },
  };
}
