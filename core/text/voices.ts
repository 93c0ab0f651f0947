import { HASH_SEED, hashStep } from './vocabulary.ts';

/** The voice of a retweet whose author is unknown: it adds no independent voice. */
export const NO_VOICE = 0;

/**
 * A number that stands for who is speaking. With no author, each distinct text that is not a
 * retweet counts as one voice.
 */
export function voiceOf(author: string | null, retweet: boolean, copyKey: number): number {
  if (author === null) return retweet ? NO_VOICE : copyKey >>> 0 || 1;
  const name = author.toLowerCase();
  let hash = HASH_SEED;
  for (let i = 0; i < name.length; i++) hash = hashStep(hash, name.charCodeAt(i));
  return hash >>> 0 || 1;
}
