import type { Colour } from '../chart.ts';
import { countOf, formatNumber, timesOf } from '../format.ts';
import { allOf, term } from '../query.ts';

/** Something that may be worth following as a claim. It says nothing of whether it is true. */
export interface ClaimSuggestion {
  /**
   * `doubted`: a text that is denied, or that draws doubting replies. `subject`: a word common in
   * doubting posts. `pledge`: a much-copied promise of money for retweets. `copied`: any other
   * much-copied text.
   */
  seed: 'doubted' | 'subject' | 'pledge' | 'copied';
  title: string;
  query: string;
  posts: number;
  /** Those of its posts, and of the replies to them, that doubt it. */
  doubts: number;
}

export const VERDICTS = ['false', 'misleading', 'unverified', 'true'] as const;
export type Verdict = (typeof VERDICTS)[number];

export const VERDICT_LOOKS: Record<Verdict, { title: string; colour: Colour }> = {
  false: { title: 'False', colour: 'red' },
  misleading: { title: 'Misleading', colour: 'orange' },
  unverified: { title: 'Unverified', colour: 'indigo' },
  true: { title: 'True', colour: 'green' },
};

export function verdictTitle(verdict: Verdict | null): string {
  return verdict ? VERDICT_LOOKS[verdict].title : 'No verdict yet';
}

export function whySuggested({ seed, posts, doubts }: ClaimSuggestion): string {
  const reasons = [
    seed === 'doubted' || seed === 'subject' ? countOf(posts, 'post') : `Copied ${timesOf(posts)}`,
    seed === 'pledge' && 'promising money for retweets',
    doubts > 0 && `${formatNumber(doubts)} doubting`,
  ];
  return reasons.filter(Boolean).join(', ');
}

/** The posts that doubt or deny a claim. */
export function disputingQuery(claim: { id: number }): string {
  return term('disputing', claim.id);
}

/** The posts that pass a claim on without a word of doubt. */
export function repeatingQuery(claim: { id: number; query: string }): string {
  return allOf(claim.query, `-${disputingQuery(claim)}`);
}
