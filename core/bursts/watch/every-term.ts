import { minIndex } from 'd3-array';
import type { TermReader } from '../../text/terms.ts';
import type { TokenLists } from '../../text/tokeniser.ts';
import { NO_SUBJECT, type Subjects } from './subjects.ts';

/** A stem, or two in a row. `second` is `NO_SUBJECT` for one alone. */
export interface Term {
  first: number;
  second: number;
}

/** `ranks` ascend, and are overwritten once the visitor returns. */
type Visitor = (term: Term, ranks: Uint32Array) => void;

/** The terms that begin with some of the subjects. One worker takes each share. */
export interface Share {
  /** By subject: how often it is used, or 0 if it is not in this share. */
  uses: Uint32Array;
  /** How many uses to index at a time. */
  batch: number;
}

/** The uses that all shares index at a time, at 8 bytes each. It bounds a large archive's memory. */
const USES_A_BATCH = 24_000_000;

export function stemsOfTerm(
  { first, second }: Term,
  { token }: Subjects,
  terms: TermReader,
): string {
  const stem = terms.stem(token[first]);
  return second === NO_SUBJECT ? stem : `${stem} ${terms.stem(token[second])}`;
}

function countUses({ values }: TokenLists, { ofToken, size }: Subjects): Uint32Array {
  const ofEachToken = new Uint32Array(ofToken.length);
  for (let at = 0; at < values.length; at++) ofEachToken[values[at]]++;
  const uses = new Uint32Array(size);
  ofToken.forEach((subject, id) => subject !== NO_SUBJECT && (uses[subject] += ofEachToken[id]));
  return uses;
}

/** Deals the subjects that are used often enough into `count` shares of about equal work. */
export function dealSubjects(
  tokens: TokenLists,
  subjects: Subjects,
  { leastPosts, count }: { leastPosts: number; count: number },
): Share[] {
  const shares = Array.from({ length: count }, () => ({
    uses: new Uint32Array(subjects.size),
    batch: Math.ceil(USES_A_BATCH / count),
  }));
  const totals = shares.map(() => 0);
  countUses(tokens, subjects).forEach((uses, subject) => {
    if (uses < leastPosts) return;
    const lightest = minIndex(totals);
    shares[lightest].uses[subject] = uses;
    totals[lightest] += uses;
  });
  return shares;
}

/** Writes each use of a batch's subjects as a pair: the post's rank, and the subject that follows. */
function indexUses(
  { offsets, values }: TokenLists,
  rowOfRank: Uint32Array,
  subjects: { inBatch: Int32Array; ofToken: Int32Array },
  { uses, ends }: { uses: Int32Array; ends: Uint32Array },
): void {
  const { inBatch, ofToken } = subjects;
  for (let rank = 0; rank < rowOfRank.length; rank++) {
    const end = offsets[rowOfRank[rank] + 1];
    for (let at = offsets[rowOfRank[rank]]; at < end; at++) {
      const subject = inBatch[values[at]];
      if (subject === NO_SUBJECT) continue;
      const slot = 2 * ends[subject]++;
      uses[slot] = rank;
      uses[slot + 1] = at + 1 < end ? ofToken[values[at + 1]] : NO_SUBJECT;
    }
  }
}

/** Splits one subject's uses into the subject itself and its bigrams. */
class Splitter {
  private readonly ranks: Uint32Array;
  /** By following subject: first a count, then where its next rank goes. Zero between calls. */
  private readonly slots: Int32Array;

  constructor(
    uses: Uint32Array,
    private readonly leastPosts: number,
    private readonly visit: Visitor,
  ) {
    this.ranks = new Uint32Array(uses.reduce((most, count) => Math.max(most, count), 0));
    this.slots = new Int32Array(uses.length);
  }

  split(first: number, uses: Int32Array): void {
    const { ranks, slots } = this;
    const seconds: number[] = [];
    for (let at = 0; at < uses.length; at += 2) {
      ranks[at >> 1] = uses[at];
      if (uses[at + 1] !== NO_SUBJECT && ++slots[uses[at + 1]] === this.leastPosts) {
        seconds.push(uses[at + 1]);
      }
    }
    this.offer({ first, second: NO_SUBJECT }, 0, uses.length / 2);

    // A negative slot marks a bigram that is common enough, and holds its place in `ranks`.
    const starts = [0];
    for (const second of seconds) {
      const start = starts[starts.length - 1];
      starts.push(start + slots[second]);
      slots[second] = ~start;
    }
    for (let at = 0; at < uses.length; at += 2) {
      const second = uses[at + 1];
      if (second === NO_SUBJECT) continue;
      if (slots[second] < 0) ranks[~slots[second]--] = uses[at];
      else slots[second] = 0;
    }
    seconds.forEach((second, index) => {
      slots[second] = 0;
      this.offer({ first, second }, starts[index], starts[index + 1]);
    });
  }

  /** A post that repeats a term counts once. */
  private offer(term: Term, start: number, end: number): void {
    const { ranks } = this;
    let kept = start;
    for (let at = start; at < end; at++) {
      if (kept === start || ranks[at] !== ranks[kept - 1]) ranks[kept++] = ranks[at];
    }
    if (kept - start >= this.leastPosts) this.visit(term, ranks.subarray(start, kept));
  }
}

/** Visits a share's unigrams and bigrams that `leastPosts` or more posts use, with their ranks. */
export function forEveryTerm(
  tokens: TokenLists,
  rowOfRank: Uint32Array,
  subjects: Subjects,
  options: { share: Share; leastPosts: number; progress?: (fraction: number) => void },
  visit: Visitor,
): void {
  const { ofToken } = subjects;
  const { uses: counts, batch } = options.share;
  const total = counts.reduce((sum, count) => sum + count, 0);
  const room = counts.reduce((most, n) => Math.max(most, n), Math.min(total, batch));
  const uses = new Int32Array(2 * room);
  const splitter = new Splitter(counts, options.leastPosts, visit);
  const starts = new Uint32Array(counts.length);
  let done = 0;
  for (let from = 0, to = 0; from < counts.length; from = to) {
    for (let size = 0; to < counts.length && size + counts[to] <= room; size += counts[to++]) {
      starts[to] = size;
    }
    const inBatch = ofToken.map((s) => (s >= from && s < to && counts[s] > 0 ? s : NO_SUBJECT));
    const ends = starts.slice();
    indexUses(tokens, rowOfRank, { inBatch, ofToken }, { uses, ends });
    for (let subject = from; subject < to; subject++) {
      if (counts[subject] === 0) continue;
      splitter.split(subject, uses.subarray(2 * starts[subject], 2 * ends[subject]));
      options.progress?.((done += counts[subject]) / total);
    }
  }
}
