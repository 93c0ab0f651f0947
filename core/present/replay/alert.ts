import type { Level } from './levels.ts';

/** A window in which a term was used far more than expected. */
export interface Alert {
  /** The window runs from `from` up to `time`, when the alert is raised. */
  from: number;
  time: number;
  /** The window's full length. `from` is later where it opened on a silence. */
  window: number;
  /** The time on a clock that stands still while the collection is down. */
  clock: number;
  /** The number of its keyword or, with no keywords, of its incident. */
  topic: number;
  /** The term that raised it, and then others that were bursting with it. */
  terms: string[];
  level: Level;
  /** −log10 of the chance of so many voices in an ordinary window. */
  surprise: number;
  /** Whether the term's share of the posts rose, or the number of its posts. */
  kind: 'share' | 'volume';
  voices: number;
  expected: number;
  posts: number;
  /** The posts that its topic has gained since the alert before. */
  added: number;
  retweetShare: number;
  /** The share of its event's recent distinct texts that the classifier takes for real reports. */
  positiveShare: number | null;
  /** How many posts that share rests on. */
  votes: number;
  /** The median distance of its geotagged posts from their middle. */
  spreadKm: number | null;
}

/** A post is positive from this probability of being a real report. */
export const POSITIVE_FROM = 0.5;
