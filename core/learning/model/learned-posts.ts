/** Recognises the posts that the shipped models learned from, on which they score too well. */
import { readFileSync } from 'node:fs';
import { resourcePath } from '../../installation.ts';

/** The fingerprints of those posts, sorted, as JSON. They cannot be turned back into texts. */
export const LEARNED_POSTS_PATH = resourcePath('models', 'learned-posts.json');

let learned: Set<number> | undefined;

/** 32 bits of a post's `copyKey`. Another post matches one of the list about once in 200,000. */
export function fingerprintOf(copyKey: number): number {
  return copyKey % 2 ** 32;
}

/** How many of the posts with these keys are copies of one that a shipped model learned from. */
export function countLearned(copyKeys: number[]): number {
  const known = (learned ??= new Set(
    JSON.parse(readFileSync(LEARNED_POSTS_PATH, 'utf8')) as number[],
  ));
  return copyKeys.filter((key) => known.has(fingerprintOf(key))).length;
}
