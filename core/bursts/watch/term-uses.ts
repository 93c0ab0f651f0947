/** Gathers the posts that use each unigram and bigram. */
import type { TokenLists } from '../../text/tokeniser.ts';
import type { Term } from './every-term.ts';
import { NO_SUBJECT } from './subjects.ts';

/**
 * `ranks` ascend, and are overwritten once the visitor returns. By returning false for a unigram it
 * passes over the bigrams that begin with it.
 */
export type Visitor = (term: Term, ranks: Uint32Array) => boolean;

/** By token id: twice its subject, and 1 more if the subject is in the batch that is being indexed. */
type Codes = Int32Array;

/**
 * Writes each use of a batch's subjects as a pair: the post's rank, and the subject that follows.
 * `ends` tells by subject where its next use goes.
 */
export function indexUses(
  { offsets, values }: TokenLists,
  rowOfRank: Uint32Array,
  codes: Codes,
  { uses, ends }: { uses: Int32Array; ends: Uint32Array },
): void {
  let inPost = new Int32Array(0);
  for (let rank = 0; rank < rowOfRank.length; rank++) {
    const start = offsets[rowOfRank[rank]];
    const length = offsets[rowOfRank[rank] + 1] - start;
    if (length >= inPost.length) inPost = new Int32Array(2 * length + 1);
    // In a loop of their own, these trips to memory overlap.
    for (let at = 0; at < length; at++) inPost[at] = codes[values[start + at]];
    inPost[length] = 2 * NO_SUBJECT;
    for (let at = 0; at < length; at++) {
      if ((inPost[at] & 1) === 0) continue;
      const slot = 2 * ends[inPost[at] >> 1]++;
      uses[slot] = rank;
      uses[slot + 1] = inPost[at + 1] >> 1;
    }
  }
}

/** Splits one subject's uses into the subject itself and its bigrams. */
export class Splitter {
  private readonly ranks: Uint32Array;
  /** By following subject: first a count, then where its next rank goes. Zero between calls. */
  private readonly slots: Int32Array;
  /** The following subjects that are common enough. */
  private readonly seconds: Int32Array;

  constructor(
    uses: Uint32Array,
    private readonly leastPosts: number,
    private readonly visit: Visitor,
  ) {
    this.ranks = new Uint32Array(uses.reduce((most, count) => Math.max(most, count), 0));
    this.slots = new Int32Array(uses.length);
    this.seconds = new Int32Array(uses.length);
  }

  split(first: number, uses: Int32Array): void {
    const { ranks, slots, seconds } = this;
    for (let at = 0; at < uses.length; at += 2) ranks[at >> 1] = uses[at];
    if (!this.offer({ first, second: NO_SUBJECT }, 0, uses.length / 2)) return;
    const count = this.gatherBigrams(uses);
    for (let index = 0, start = 0; index < count; index++) {
      const second = seconds[index];
      const end = ~slots[second];
      slots[second] = 0;
      this.offer({ first, second }, start, end);
      start = end;
    }
  }

  /** Puts the common bigrams' ranks one after another, and returns how many bigrams they are. */
  private gatherBigrams(uses: Int32Array): number {
    const { ranks, slots, seconds, leastPosts } = this;
    let count = 0;
    for (let at = 1; at < uses.length; at += 2) {
      if (uses[at] !== NO_SUBJECT && ++slots[uses[at]] === leastPosts) seconds[count++] = uses[at];
    }
    // A negative slot marks a bigram that is common enough, and holds its place in `ranks`.
    for (let index = 0, start = 0; index < count; index++) {
      const size = slots[seconds[index]];
      slots[seconds[index]] = ~start;
      start += size;
    }
    for (let at = 0; at < uses.length; at += 2) {
      const second = uses[at + 1];
      if (second === NO_SUBJECT) continue;
      if (slots[second] < 0) ranks[~slots[second]--] = uses[at];
      else slots[second] = 0;
    }
    return count;
  }

  /** A post that repeats a term counts once. */
  private offer(term: Term, start: number, end: number): boolean {
    const { ranks } = this;
    let kept = start + 1;
    for (let at = kept; at < end; at++) {
      if (ranks[at] !== ranks[kept - 1]) ranks[kept++] = ranks[at];
    }
    const isCommon = Math.min(kept, end) - start >= this.leastPosts;
    return isCommon && this.visit(term, ranks.subarray(start, kept));
  }
}
