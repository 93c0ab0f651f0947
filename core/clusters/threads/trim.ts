import type { Vectors } from '../vectors.ts';

/** A stem is common in a cluster when this share of its posts have it, in at least two wordings. */
const COMMON_SHARE = 0.3;
/** One word in common is no common subject. */
const LEAST_COMMON_STEMS = 2;
/** Keeps one much repeated post from outweighing all others. */
const MOST_REPEATS = 50;

/** Each row once for every post that it stands for, up to a limit. */
export function withRepeats(rows: number[], posts: Uint32Array): number[] {
  return rows.flatMap((row) => new Array<number>(Math.min(posts[row], MOST_REPEATS)).fill(row));
}

/** The rows that have several of their cluster's common stems. */
export function sharingSubject(
  { offsets, indices }: Vectors,
  rows: number[],
  posts: Uint32Array,
): number[] {
  const stemsOf = (row: number): Uint32Array => indices.subarray(offsets[row], offsets[row + 1]);
  const uses = new Map<number, { rows: number; posts: number }>();
  let total = 0;
  for (const row of rows) {
    const weight = Math.min(posts[row], MOST_REPEATS);
    total += weight;
    for (const stem of stemsOf(row)) {
      const use = uses.get(stem) ?? { rows: 0, posts: 0 };
      uses.set(stem, { rows: use.rows + 1, posts: use.posts + weight });
    }
  }
  const isCommon = (stem: number): boolean => {
    const use = uses.get(stem);
    return use !== undefined && use.rows > 1 && use.posts >= COMMON_SHARE * total;
  };
  return rows.filter((row) => stemsOf(row).filter(isCommon).length >= LEAST_COMMON_STEMS);
}
