import type { Corpus } from '../text/corpus.ts';
import { allRows, cosine, fitStemSpace, vectoriser, type Vectors } from './vectors.ts';

/** Joins a retweet that was cut off or given a few words of comment with its original. */
const NEAR_COPY_COSINE = 0.8;
/** Bounds the work for a post whose rarest words are still common. */
const MOST_CANDIDATES_A_STEM = 48;
/** Vectors hold single-precision values, so equal ones can fall just short of cosine 1. */
const ROUNDING = 1e-6;
const NONE = -1;

/** For each row, the first row with the same key. */
export function firstOfEachCopy(copyKey: Float64Array): Uint32Array {
  const slots = new Int32Array(2 ** Math.ceil(Math.log2(2 * copyKey.length + 1))).fill(NONE);
  const mask = slots.length - 1;
  return allRows(copyKey.length).map((row) => {
    let slot = copyKey[row] & mask;
    while (slots[slot] !== NONE && copyKey[slots[slot]] !== copyKey[row]) slot = (slot + 1) & mask;
    if (slots[slot] === NONE) slots[slot] = row;
    return slots[slot];
  });
}

/**
 * Where a row's rarest features end. The rest are together too light to reach the threshold, so two
 * rows that reach it share one of these (the prefix filter of Bayardo, Ma and Srikant, 2007).
 */
function prefixEnd({ offsets, values }: Vectors, row: number, threshold: number): number {
  let end = offsets[row];
  for (let rest = 1; end < offsets[row + 1] && rest >= threshold ** 2; end++) {
    rest -= values[end] ** 2;
  }
  return end;
}

/** Each row joins the most similar earlier leader, or becomes one. So groups do not chain. */
function followLeaders(vectors: Vectors, threshold: number): Uint32Array {
  const { offsets, indices } = vectors;
  // A linked list of leaders for each feature, newest first, threaded through the vectors' entries.
  const newest = new Int32Array(vectors.width).fill(NONE);
  const older = new Int32Array(indices.length);
  const rowOfEntry = new Uint32Array(indices.length);
  return allRows(offsets.length - 1).map((row) => {
    const end = prefixEnd(vectors, row, threshold);
    let leader = row;
    let best = threshold;
    for (let at = offsets[row]; at < end; at++) {
      let entry = newest[indices[at]];
      for (let tried = 0; entry !== NONE && tried < MOST_CANDIDATES_A_STEM; tried++) {
        const similarity = cosine(vectors, row, rowOfEntry[entry]);
        if (similarity >= best) [leader, best] = [rowOfEntry[entry], similarity];
        entry = older[entry];
      }
    }
    for (let at = offsets[row]; leader === row && at < end; at++) {
      rowOfEntry[at] = row;
      older[at] = newest[indices[at]];
      newest[indices[at]] = at;
    }
    return leader;
  });
}

/**
 * For each row, the first row of its group of near-copies: posts whose tf-idf vectors of stems have
 * at least the cosine `threshold` with that first post's. Exact copies always share a group.
 */
export function groupNearCopies(
  corpus: Corpus,
  { threshold = NEAR_COPY_COSINE } = {},
): Uint32Array {
  const groups = firstOfEachCopy(corpus.copyKey);
  const distinct = groups.filter((first, row) => first === row);
  const vectors = vectoriser(fitStemSpace(corpus, distinct), corpus.terms)(corpus.tokens, distinct);
  followLeaders(vectors, threshold - ROUNDING).forEach((leader, index) => {
    groups[distinct[index]] = distinct[leader];
  });
  return groups.map((first) => groups[first]);
}
