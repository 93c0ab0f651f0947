// Tweet4act's filter. Medoids and silhouettes come from a sample, as in CLARA, and every post is
// then measured against the medoids alone, so no matrix over all posts is needed.
import { move } from '../../jobs/moved.ts';
import type { PostCorpus } from '../../text/corpus.ts';
import { isStopWord } from '../../text/stop-words.ts';
import { type AnyTerms, TermReader } from '../../text/terms.ts';
import type { TokenLists } from '../../text/tokeniser.ts';
import { firstOfEachCopy } from '../near-copies.ts';
import { saysSomething } from '../vectors.ts';
import { kMedoids, leastBy, pairwise, silhouettes } from './k-medoids.ts';

export interface FilterSettings {
  k: number;
  /** The paper's m: the share of each cluster that is kept. */
  fraction: number;
  seed: number;
}

export interface FilterCluster {
  /** A post's `seq`. */
  medoid: number;
  silhouette: number;
  /** Distinct posts. */
  size: number;
  kept: number;
}

export interface Medoid {
  seq: number;
  stems: number[];
  silhouette: number;
}

/** Each post's nearest medoid, and its distance from that. */
export interface Measured extends Pick<PostCorpus, 'seq' | 'copyKey'> {
  nearest: Uint8Array;
  distance: Float32Array;
}

/** The distance between posts that share no stem. */
const UNRELATED = 2;
const Use = { unknown: 0, counts: 1, ignored: 2 };

/** Gives the ids of a post's distinct stems in ascending order, without function words. */
function stemReader(terms: AnyTerms): (tokens: TokenLists, row: number) => number[] {
  const reader = new TermReader(terms);
  const uses = new Uint8Array(reader.size);
  const useOf = (id: number): number => {
    const word = reader.word(id);
    return saysSomething(word, id) && !isStopWord(word) ? Use.counts : Use.ignored;
  };
  return ({ offsets, values }, row) => {
    const stems = new Set<number>();
    for (let at = offsets[row]; at < offsets[row + 1]; at++) {
      const id = values[at];
      if ((uses[id] ||= useOf(id)) === Use.counts) stems.add(terms.stemIds[id]);
    }
    return [...stems].sort((a, b) => a - b);
  };
}

/**
 * A post is the equal shares of its stems, which sum to 1, so that short posts are not nearest to
 * all. The Manhattan distance is then 2 less twice the overlap.
 */
function manhattan(a: number[], b: number[]): number {
  let shared = 0;
  for (let i = 0, j = 0; i < a.length && j < b.length;) {
    const difference = a[i] - b[j];
    if (difference <= 0) i++;
    if (difference >= 0) j++;
    if (difference === 0) shared++;
  }
  return UNRELATED - (2 * shared) / Math.max(a.length, b.length, 1);
}

export function chooseMedoids({ sample, k }: { sample: PostCorpus; k: number }): Medoid[] {
  const stemsOf = stemReader(sample.terms);
  const points = Array.from(sample.seq, (seq, row) => ({
    seq,
    stems: stemsOf(sample.tokens, row),
  })).filter(({ stems }) => stems.length > 0);
  const distances = pairwise(points.length, (a, b) => manhattan(points[a].stems, points[b].stems));
  const { medoids, clusters } = kMedoids(distances, k, UNRELATED);
  const widths = silhouettes(distances, clusters);
  return medoids.map((point, cluster) => ({ ...points[point], silhouette: widths[cluster] }));
}

export function measurePosts({
  medoids,
  terms,
}: {
  medoids: Medoid[];
  terms: AnyTerms;
}): (posts: Pick<PostCorpus, 'seq' | 'tokens' | 'copyKey'>) => Measured {
  const stemsOf = stemReader(terms);
  return ({ seq, tokens, copyKey }) => {
    const nearest = new Uint8Array(seq.length);
    const distance = new Float32Array(seq.length).fill(UNRELATED);
    for (let row = 0; row < seq.length && medoids.length > 0; row++) {
      const stems = stemsOf(tokens, row);
      nearest[row] = leastBy(medoids, (medoid) => manhattan(medoid.stems, stems));
      distance[row] = manhattan(medoids[nearest[row]].stems, stems);
    }
    return move({ seq, copyKey, nearest, distance });
  };
}

/** `kept` has the `seq`s of the posts that pass, with their copies. */
export function keepNearest({
  posts,
  medoids,
  fraction,
}: {
  posts: Measured;
  medoids: Medoid[];
  fraction: number;
}): { clusters: FilterCluster[]; kept: Uint32Array } {
  const { nearest, distance } = posts;
  const firstOf = firstOfEachCopy(posts.copyKey);
  const members = medoids.map((): number[] => []);
  for (let row = 0; row < firstOf.length; row++) {
    if (firstOf[row] === row && distance[row] < UNRELATED) members[nearest[row]].push(row);
  }
  const passes = new Uint8Array(firstOf.length);
  const clusters = medoids.map(({ seq, silhouette }, cluster) => {
    const own = members[cluster].sort((a, b) => distance[a] - distance[b]);
    const kept = silhouette > 0 ? Math.ceil(fraction * own.length) : 0;
    for (const row of own.slice(0, kept)) passes[row] = 1;
    return { medoid: seq, silhouette, size: own.length, kept };
  });
  return { clusters, kept: posts.seq.filter((_, row) => passes[firstOf[row]]) };
}
