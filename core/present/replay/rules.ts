import type { Alert } from './alert.ts';
import type { Level } from './levels.ts';

/** What is shown of a profile. */
export interface ProfileView {
  name: string;
  watch: 'keywords' | 'classified' | 'everything';
  keywords: unknown[];
  classifier: object | null;
  region: object | null;
  level: Level | null;
  minPosts: number;
  eventGapMinutes: number;
  minPositiveShare: number;
  maxRetweetShare: number;
  maxSpreadKm: number | null;
}

/** The rules that an alert must pass to be notified, in the order in which they are tried. */
export const HURDLES = ['level', 'posts', 'classifier', 'retweets', 'spread'] as const;
export type Hurdle = (typeof HURDLES)[number];

export interface Outcome {
  /** The first alert that passes every rule. An event has no other notification. */
  notification: Alert | null;
  /** How long the filters held it back, after an alert first had the level and the posts. */
  delay: number | null;
  /** The furthest rule at which an earlier alert, or with no notification any alert, failed. */
  heldBy: Hurdle | null;
}
