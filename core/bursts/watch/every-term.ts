import { minIndex } from 'd3-array';
import type { TermReader } from '../../text/terms.ts';
import type { TokenLists } from '../../text/tokeniser.ts';
import { NO_SUBJECT, type Subjects } from './subjects.ts';
import { indexUses, Splitter, type Visitor } from './term-uses.ts';

/** A stem, or two in a row. `second` is `NO_SUBJECT` for one alone. */
export interface Term {
  first: number;
  second: number;
}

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
  for (let id = 0; id < ofToken.length; id++) {
    if (ofToken[id] !== NO_SUBJECT) uses[ofToken[id]] += ofEachToken[id];
  }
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
    const codes = ofToken.map((s) => 2 * s + Number(s >= from && s < to && counts[s] > 0));
    const ends = starts.slice();
    indexUses(tokens, rowOfRank, codes, { uses, ends });
    for (let subject = from; subject < to; subject++) {
      if (counts[subject] === 0) continue;
      splitter.split(subject, uses.subarray(2 * starts[subject], 2 * ends[subject]));
      options.progress?.((done += counts[subject]) / total);
    }
  }
}
