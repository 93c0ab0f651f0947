// Relevancer, section 3.2. Distances are Euclidean, between unit vectors and their cluster's centre.
import type { Random } from '../../random.ts';
import { byDistance, type Member } from '../centres.ts';
import { kMeans } from '../k-means.ts';
import type { Vectors } from '../vectors.ts';
import { sharingSubject } from './trim.ts';

interface Limits {
  nearest: number;
  farthest: number;
  /** The farthest post's distance less the nearest one's. */
  spread: number;
}

/** The thresholds of Relevancer's published code. Only the loosest spread is our own. */
const STRICT: Limits = { nearest: 0.6, farthest: 0.8, spread: 0.4 };
const LOOSEST: Limits = { nearest: 0.85, farthest: 0.99, spread: 0.6 };
const LEAST_POSTS = 3;
const RELAXATIONS = 3;

/** The paper's k. A small set gets fewer clusters, of about `POSTS_A_CLUSTER` each. */
const MOST_CLUSTERS = 200;
const POSTS_A_CLUSTER = 10;

export interface Search {
  vectors: Vectors;
  /** How many posts each row stands for, with its copies and near-copies. */
  posts: Uint32Array;
  random: Random;
  /** Drops a cluster's outlying posts before judging it. The paper rejects the whole cluster. */
  trim: boolean;
}

export function clusterCount(posts: number): number {
  return Math.min(MOST_CLUSTERS, Math.ceil(Math.max(posts / POSTS_A_CLUSTER, Math.sqrt(posts))));
}

function relaxed(step: number): Limits {
  const between = (limit: keyof Limits): number =>
    STRICT[limit] + ((LOOSEST[limit] - STRICT[limit]) * step) / RELAXATIONS;
  return { nearest: between('nearest'), farthest: between('farthest'), spread: between('spread') };
}

/** `members` are in order of distance. */
function isCoherent(members: Member[], limits: Limits): boolean {
  if (members.length < LEAST_POSTS) return false;
  const nearest = members[0].distance;
  const farthest = members[members.length - 1].distance;
  return (
    nearest < limits.nearest && farthest < limits.farthest && farthest - nearest < limits.spread
  );
}

export function rowsOf(members: Member[]): number[] {
  return members.map(({ row }) => row);
}

function coherentAmong(search: Search, rows: Uint32Array, limits: Limits): number[][] {
  const { vectors, posts, random, trim } = search;
  let clusters = byDistance(vectors, kMeans(vectors, rows, clusterCount(rows.length), random));
  if (trim) {
    const cores = clusters.map((members) => {
      const near = rowsOf(members.filter(({ distance }) => distance < limits.farthest));
      return sharingSubject(vectors, near, posts);
    });
    clusters = byDistance(vectors, cores);
  }
  return clusters.filter((members) => isCoherent(members, limits)).map(rowsOf);
}

export function without(rows: Uint32Array, clusters: number[][]): Uint32Array {
  const taken = new Set(clusters.flat());
  return rows.filter((row) => !taken.has(row));
}

/** Clusters what is left again and again, relaxing the limits, until there are `wanted` clusters. */
export function coherentClusters(search: Search, rows: Uint32Array, wanted: number): number[][] {
  const found: number[][] = [];
  let left = rows;
  for (let step = 0; step <= RELAXATIONS; step++) {
    if (found.length >= wanted || left.length < LEAST_POSTS) break;
    const coherent = coherentAmong(search, left, relaxed(step));
    found.push(...coherent);
    left = without(left, coherent);
  }
  return found;
}
