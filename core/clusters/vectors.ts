import type { Corpus } from '../text/corpus.ts';
import { NOT_LISTED, stemLookup } from '../text/stem-lookup.ts';
import type { AnyTerms } from '../text/terms.ts';
import type { TokenLists } from '../text/tokeniser.ts';
import { Kind, kindOf, RT_ID } from '../text/words.ts';

/** Row `i` has the features `indices[offsets[i]..offsets[i + 1])`, in ascending order. */
export interface Vectors {
  offsets: Uint32Array;
  indices: Uint32Array;
  values: Float32Array;
  width: number;
}

/** The stems that count as features, rarest first, so that each vector starts with its rarest. */
export interface StemSpace {
  stems: string[];
  idf: Float32Array;
}

interface SpaceOptions {
  /** A stem in fewer posts than this is no feature. */
  leastPosts?: number;
  isIgnored?: (word: string) => boolean;
}

export function allRows(size: number): Uint32Array {
  return new Uint32Array(size).map((_, row) => row);
}

export function saysSomething(word: string, id: number): boolean {
  const kind = kindOf(word);
  return id !== RT_ID && kind !== Kind.mention && kind !== Kind.link && kind !== Kind.mark;
}

export function fitStemSpace(
  { tokens, terms }: Corpus,
  rows: Uint32Array,
  { leastPosts = 1, isIgnored }: SpaceOptions = {},
): StemSpace {
  const ignoredStems = new Uint8Array(terms.words.length);
  terms.words.forEach((word, id) => {
    if (!saysSomething(word, id) || isIgnored?.(word)) ignoredStems[terms.stemIds[id]] = 1;
  });
  const posts = new Uint32Array(terms.words.length);
  const lastSeenIn = new Int32Array(terms.words.length).fill(-1);
  for (const row of rows) {
    for (let at = tokens.offsets[row]; at < tokens.offsets[row + 1]; at++) {
      const stem = terms.stemIds[tokens.values[at]];
      if (ignoredStems[stem] || lastSeenIn[stem] === row) continue;
      lastSeenIn[stem] = row;
      posts[stem]++;
    }
  }
  const kept = allRows(posts.length)
    .filter((stem) => posts[stem] >= leastPosts)
    .sort((a, b) => posts[a] - posts[b] || a - b);
  return {
    stems: Array.from(kept, (stem) => terms.stems[stem]),
    // Smoothed as in scikit-learn, which Relevancer uses.
    idf: Float32Array.from(kept, (stem) => 1 + Math.log((1 + rows.length) / (1 + posts[stem]))),
  };
}

/** Inserts `feature` among the sorted `indices[start..end)`, unless it is there. Returns the new end. */
function insertSorted(indices: Uint32Array, start: number, end: number, feature: number): number {
  let place = end;
  while (place > start && indices[place - 1] > feature) place--;
  if (place > start && indices[place - 1] === feature) return end;
  for (let at = end; at > place; at--) indices[at] = indices[at - 1];
  indices[place] = feature;
  return end + 1;
}

/**
 * Makes unit tf-idf vectors for posts of any vocabulary. A stem counts once a post. A post with no
 * feature gets an empty vector.
 */
export function vectoriser(
  space: StemSpace,
  terms: AnyTerms,
): (tokens: TokenLists, rows?: Uint32Array) => Vectors {
  const featureOf = stemLookup(new Map(space.stems.map((stem, feature) => [stem, feature])), terms);
  return (tokens, rows = allRows(tokens.offsets.length - 1)) => {
    const most = rows.reduce((sum, row) => sum + tokens.offsets[row + 1] - tokens.offsets[row], 0);
    const offsets = new Uint32Array(rows.length + 1);
    const indices = new Uint32Array(most);
    const values = new Float32Array(most);
    rows.forEach((row, index) => {
      const start = offsets[index];
      let end = start;
      for (let at = tokens.offsets[row]; at < tokens.offsets[row + 1]; at++) {
        const feature = featureOf(tokens.values[at]);
        if (feature !== NOT_LISTED) end = insertSorted(indices, start, end, feature);
      }
      let squares = 0;
      for (let at = start; at < end; at++) squares += space.idf[indices[at]] ** 2;
      const length = Math.sqrt(squares);
      for (let at = start; at < end; at++) values[at] = space.idf[indices[at]] / length;
      offsets[index + 1] = end;
    });
    return { offsets, indices, values, width: space.stems.length };
  };
}

export function hasFeatures({ offsets }: Vectors, row: number): boolean {
  return offsets[row + 1] > offsets[row];
}

/** The cosine of two rows, since both have unit length. */
export function cosine({ offsets, indices, values }: Vectors, a: number, b: number): number {
  let sum = 0;
  for (let i = offsets[a], j = offsets[b]; i < offsets[a + 1] && j < offsets[b + 1];) {
    if (indices[i] < indices[j]) i++;
    else if (indices[i] > indices[j]) j++;
    else sum += values[i++] * values[j++];
  }
  return sum;
}
