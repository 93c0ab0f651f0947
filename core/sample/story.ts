import { readFileSync } from 'node:fs';
import { DateTime } from 'luxon';
import { resourcePath } from '../installation.ts';
import type { Phrases } from './phrases.ts';

export interface Town {
  name: string;
  lat: number;
  lon: number;
}

/** Many people on one subject: a quick rise from `from`, and a slower fall. */
export interface Strand {
  /** Local time. */
  from: string;
  /** The mean delay of its posts, in minutes. */
  minutes: number;
  posts: number;
  /** The name of the phrases that it draws on. */
  says: string;
  /** Whether it tells of an actual fire. */
  real: boolean;
  /** The town that its authors are in. */
  town?: string;
  /** Phrases that hold for this strand alone, such as the toll so far. */
  with?: Phrases;
}

/** One account's post, and its retweets. */
export interface Announcement {
  at: string;
  by: string;
  text: string;
  retweets: number;
  /** Its entry in the official timeline. */
  official?: { kind: 'warning' | 'all-clear'; label: string };
}

export interface Story {
  zone: string;
  from: string;
  days: number;
  chatterPosts: number;
  /** A stretch in which nothing was collected. */
  outage: [from: string, to: string];
  towns: Town[];
  strands: Strand[];
  announcements: Announcement[];
}

function read<Content>(name: string): Content {
  return JSON.parse(readFileSync(resourcePath('sample', `${name}.json`), 'utf8')) as Content;
}

export function readStory(): Story {
  return read<Story>('story');
}

export function readPhrases(): Phrases {
  return { ...read<Phrases>('chatter'), ...read<Phrases>('fire') };
}

/** The moment that one of the story's local times stands for. */
export function timeIn({ zone }: Story, local: string): number {
  return DateTime.fromSQL(local, { zone }).toMillis();
}
