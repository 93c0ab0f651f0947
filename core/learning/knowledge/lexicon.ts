/** The disaster lexicon of Win and Aung (section 3.4). */
import { meanOf, sumOf } from '../evaluation/metrics.ts';
import { type LemmatisedPost, termsOf } from '../features/lemmas.ts';

export interface LexiconEntry {
  /** A lemma, or two. */
  term: string;
  /** In bits. Above 0 for a disaster term, and below for one of uninformative posts. */
  score: number;
  /** The number of informative posts, and of other posts, that hold the term. */
  informative: number;
  other: number;
}

const FEWEST_POSTS = 5;
/** A term must be at least twice as common on one side as on the other. */
const LEAST_SCORE = 1;
/** Keeps the score of a term that is on one side only finite. */
const PRIOR_POSTS = 1;

function byScore(a: LexiconEntry, b: LexiconEntry): number {
  return b.score - a.score || (a.term < b.term ? -1 : 1);
}

/**
 * Scores terms by PMI(term, informative) - PMI(term, not informative), their equation 1. That is
 * the log of the ratio of the term's rates on the two sides, so the sides need not be equally large.
 */
export function buildLexicon(posts: LemmatisedPost[], isInformative: boolean[]): LexiconEntry[] {
  const entries = new Map<string, LexiconEntry>();
  const totals = { informative: 0, other: 0 };
  posts.forEach((post, row) => {
    const side = isInformative[row] ? 'informative' : 'other';
    for (const term of termsOf(post)) {
      const entry = entries.get(term) ?? { term, score: 0, informative: 0, other: 0 };
      entries.set(term, entry);
      entry[side]++;
      totals[side]++;
    }
  });
  const priorRate = (2 * PRIOR_POSTS) / (totals.informative + totals.other);
  for (const entry of entries.values()) {
    const rateIn = (side: keyof typeof totals): number => entry[side] / totals[side] + priorRate;
    entry.score = Math.log2(rateIn('informative') / rateIn('other'));
  }
  return [...entries.values()]
    .filter((entry) => entry.informative + entry.other >= FEWEST_POSTS)
    .filter((entry) => Math.abs(entry.score) >= LEAST_SCORE)
    .sort(byScore);
}

/** One lexicon from several. A term that is in more than one gets the mean of its scores. */
export function mergeLexicons(lexicons: LexiconEntry[][]): LexiconEntry[] {
  const found = new Map<string, LexiconEntry[]>();
  for (const entry of lexicons.flat()) {
    found.set(entry.term, [...(found.get(entry.term) ?? []), entry]);
  }
  return [...found]
    .map(([term, entries]) => ({
      term,
      score: meanOf(entries.map(({ score }) => score)),
      informative: sumOf(entries.map(({ informative }) => informative)),
      other: sumOf(entries.map(({ other }) => other)),
    }))
    .sort(byScore);
}
