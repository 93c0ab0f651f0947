import { allOf, copiesQuery, term } from '../query.ts';

/** A text with all its retweets and copies, those cut short included. */
export interface Message {
  /** One post for each of its spellings, by `seq`. The first stands for them all. */
  spellings: number[];
  text: string;
  /** Who wrote it, where that is known. */
  account: string | null;
  posts: number;
  retweets: number;
  /** When it was first seen, where any of its posts has a time of day. */
  first: number | null;
  /** It was first seen as a retweet, so it was written no later than `first`. */
  noLaterThan: boolean;
}

/** A message with all its retweets and copies; with an `account`, only as that account wrote it. */
export function messageQuery({ spellings }: { spellings: number[] }, account?: string): string {
  return allOf(copiesQuery(spellings), account ? term('written_by', account) : '');
}

/**
 * The start of a text without its links, on one line, cut between words. Its quotation marks are
 * made straight, so that it can stand inside curly ones.
 */
export function excerpt(text: string, longest: number): string {
  const line = text
    .replace(/https?:\S+/g, '')
    .replace(/[“”]/g, '"')
    .replace(/\s+/g, ' ')
    .replace(/[\s:|–—-]+$/, '')
    .trim();
  const characters = [...line];
  if (characters.length <= longest) return line;
  const start = characters.slice(0, longest + 1).join('');
  return `${start.replace(/[\s,.:;-]*\s\S*$/, '')}…`;
}
