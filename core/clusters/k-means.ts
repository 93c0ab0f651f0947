import { type Random, shuffle } from '../random.ts';
import { Centres } from './centres.ts';
import type { Vectors } from './vectors.ts';

const MOST_ITERATIONS = 12;
const SAMPLED_A_CENTRE = 50;
const FINAL_ITERATIONS = 2;
/** The clustering counts as settled when fewer than this share of the rows move. */
const SETTLED_SHARE = 0.02;

function nearestCentre(centres: Centres, vectors: Vectors, row: number): number {
  const products = centres.productsWith(vectors, row);
  const { squaredLengths } = centres;
  let nearest = 0;
  let least = Infinity;
  for (let centre = 0; centre < products.length; centre++) {
    // The squared distance, less the row's own squared length, which is the same for all centres.
    const distance = squaredLengths[centre] - 2 * products[centre];
    if (distance < least) {
      least = distance;
      nearest = centre;
    }
  }
  return nearest;
}

function lloyd(
  vectors: Vectors,
  rows: Uint32Array,
  start: number[][],
  iterations: number,
): number[][] {
  let clusters = start;
  const clusterOf = new Int32Array(rows.length).fill(-1);
  for (let iteration = 0; iteration < iterations; iteration++) {
    const centres = new Centres(vectors, clusters);
    clusters.forEach((members, cluster) => {
      // A cluster that has lost its rows has no centre, and must attract none.
      if (members.length === 0) centres.squaredLengths[cluster] = Infinity;
    });
    clusters = clusters.map(() => []);
    let moved = 0;
    for (let index = 0; index < rows.length; index++) {
      const nearest = nearestCentre(centres, vectors, rows[index]);
      if (nearest !== clusterOf[index]) moved++;
      clusterOf[index] = nearest;
      clusters[nearest].push(rows[index]);
    }
    if (moved <= SETTLED_SHARE * rows.length) break;
  }
  return clusters.filter((members) => members.length > 0);
}

/**
 * Lloyd's algorithm, started from `k` of the rows at random. With many rows the centres first settle
 * on a sample. Returns the clusters that have rows.
 */
export function kMeans(vectors: Vectors, rows: Uint32Array, k: number, random: Random): number[][] {
  const sample = shuffle(rows.slice(), random).subarray(0, SAMPLED_A_CENTRE * k);
  const start = Array.from(sample.subarray(0, k), (row) => [row]);
  const settled = lloyd(vectors, sample.toSorted(), start, MOST_ITERATIONS);
  return sample.length < rows.length ? lloyd(vectors, rows, settled, FINAL_ITERATIONS) : settled;
}
