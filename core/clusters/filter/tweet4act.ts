// Tweet4act's filter. Medoids and silhouettes come from a sample, as in CLARA, and every post is
// then measured against the medoids alone, so no matrix over all posts is needed.
import type { Progress } from '../../jobs/job.ts';
import { seededRandom, shuffle } from '../../random.ts';
import type { Corpus } from '../../text/corpus.ts';
import { isStopWord } from '../../text/stop-words.ts';
import { firstOfEachCopy } from '../near-copies.ts';
import { allRows, fitStemSpace, hasFeatures, vectoriser, type Vectors } from '../vectors.ts';
import { kMedoids, leastBy, pairwise, silhouettes } from './k-medoids.ts';

export interface FilterSettings {
  k: number;
  /** The paper's m: the share of each cluster that is kept. */
  fraction: number;
  seed: number;
}

export interface FilterCluster {
  /** A row of the corpus. */
  medoid: number;
  silhouette: number;
  /** Distinct posts. */
  size: number;
  kept: number;
}

export interface Filtered {
  clusters: FilterCluster[];
  /** The rows that pass, with their copies. */
  kept: Uint32Array;
}

const SAMPLED_POSTS = 2000;
/** The distance between posts that share no stem. */
const UNRELATED = 2;

/** Each post as the shares of its stems, which sum to 1, so that short posts are not nearest to all. */
function stemShares(corpus: Corpus, rows: Uint32Array): Vectors {
  const space = fitStemSpace(corpus, rows, { isIgnored: isStopWord });
  const vectors = vectoriser({ ...space, idf: space.idf.map(() => 1) }, corpus.terms)(
    corpus.tokens,
    rows,
  );
  return { ...vectors, values: vectors.values.map((value) => value ** 2) };
}

/** For vectors that sum to 1, the Manhattan distance is 2 less twice their overlap. */
function manhattan({ offsets, indices, values }: Vectors, a: number, b: number): number {
  let overlap = 0;
  for (let i = offsets[a], j = offsets[b]; i < offsets[a + 1] && j < offsets[b + 1];) {
    if (indices[i] < indices[j]) i++;
    else if (indices[i] > indices[j]) j++;
    else overlap += Math.min(values[i++], values[j++]);
  }
  return UNRELATED - 2 * overlap;
}

export function filterPosts(
  corpus: Corpus,
  { k, fraction, seed }: FilterSettings,
  progress: Progress,
): Filtered {
  const firstOf = firstOfEachCopy(corpus.copyKey);
  const distinct = firstOf.filter((first, row) => first === row);
  const vectors = stemShares(corpus, distinct);
  const points = allRows(distinct.length).filter((point) => hasFeatures(vectors, point));

  progress('Choosing medoids');
  const sample = shuffle(points.slice(), seededRandom(seed)).subarray(0, SAMPLED_POSTS);
  const distances = pairwise(sample.length, (a, b) => manhattan(vectors, sample[a], sample[b]));
  const found = kMedoids(distances, k, UNRELATED);
  const widths = silhouettes(distances, found.clusters);
  const medoids = found.medoids.map((medoid) => sample[medoid]);

  const members = medoids.map((): number[] => []);
  const toMedoid = new Float32Array(distinct.length);
  points.forEach((point, index) => {
    if (index % SAMPLED_POSTS === 0) progress('Measuring each post', index / points.length);
    const nearest = leastBy(medoids, (medoid) => manhattan(vectors, medoid, point));
    toMedoid[point] = manhattan(vectors, medoids[nearest], point);
    if (toMedoid[point] < UNRELATED) members[nearest].push(point);
  });

  const passes = new Uint8Array(corpus.size);
  const clusters = members.map((own, cluster) => {
    const kept = widths[cluster] > 0 ? Math.ceil(fraction * own.length) : 0;
    own.sort((a, b) => toMedoid[a] - toMedoid[b]);
    for (const point of own.slice(0, kept)) passes[distinct[point]] = 1;
    const medoid = distinct[medoids[cluster]];
    return { medoid, silhouette: widths[cluster], size: own.length, kept };
  });
  return { clusters, kept: allRows(corpus.size).filter((row) => passes[firstOf[row]]) };
}
