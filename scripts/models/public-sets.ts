import { join } from 'node:path';
import { readdirSync, readFileSync } from 'node:fs';
import { readCrisisLex, readJsonLines } from '../../bench/eval/datasets.ts';

/** A text to learn from. Its `event` is the same in every set that covers that event. */
export interface SourcePost {
  text: string;
  event: string;
}

export interface CrisisPost extends SourcePost {
  informativeness: 'informative' | 'uninformative' | 'unrelated';
  /** One of the shipped labels. */
  type: string;
  source: string | undefined;
}

export const FIVE_TYPES = ['affected', 'infrastructure', 'donations', 'caution', 'sympathy'];

const INFORMATIVENESS: Record<string, CrisisPost['informativeness']> = {
  'Related and informative': 'informative',
  'Related - but not informative': 'uninformative',
};
const SOURCES: Record<string, string> = {
  Eyewitness: 'eyewitness',
  Government: 'official',
  Media: 'media',
  NGOs: 'ngo',
  Business: 'business',
  Outsiders: 'outsider',
};

export function readT26(data: string): CrisisPost[] {
  return readCrisisLex(data, 'T26').flatMap(({ name, posts }) =>
    posts.map((post) => ({
      text: post.text,
      event: name.toLowerCase(),
      informativeness: INFORMATIVENESS[post.informativeness] ?? 'unrelated',
      type:
        FIVE_TYPES.find((type) => post['information type'].toLowerCase().startsWith(type)) ??
        'other',
      source: SOURCES[post['information source']],
    })),
  );
}

export function readT6(data: string, topic: 'on-topic' | 'off-topic'): SourcePost[] {
  return readCrisisLex(data, 'T6').flatMap(({ name, posts }) =>
    posts
      .filter(({ label }) => label.trim() === topic)
      .map(({ text }) => ({ text, event: name.toLowerCase() })),
  );
}

/** The texts alone: IDRISI's class labels may not be shipped. */
export function readIdrisi(data: string): SourcePost[] {
  const folder = join(data, 'idrisi');
  return readdirSync(folder).flatMap((file) =>
    readJsonLines<{ text: string }>(join(folder, file)).map(({ text }) => ({
      text,
      event: file.replace('.jsonl', ''),
    })),
  );
}

/** Everyday posts from the ARK part-of-speech set, whose lines are a token and its tag. */
export function readArk(data: string): string[] {
  const folder = join(data, 'treebanks', 'ark-twpos');
  return readdirSync(folder).flatMap((file) =>
    readFileSync(join(folder, file), 'utf8')
      .trim()
      .split('\n\n')
      .map((post) => post.replace(/\t.*\n?/g, ' ')),
  );
}
