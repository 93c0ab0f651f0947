import { ANY_PLACE, extendHash, Known, type KnownNames, PROMINENT } from './known-names.ts';
import { TITLES } from './word-lists.ts';
import type { Usages } from './usage.ts';

const SHORTEST_NAME = 4;
const SHORTEST_WORD = 3;
/** The short words and codes that hashtags are built with. */
const JOINERS = /^(?:\d+|to|in|of|wx|eq|ph)$/;
/** A region's code counts only before one of these, as in #nswfires and #COflood. */
const AFTER_CODE = /^(?:wx|(?:wild|bush)?fires?|floods?|storms?|quake)$/;

/** Whether `letters` can be cut into everyday words. */
function isEveryday(letters: string, names: KnownNames): boolean {
  const reached = [true];
  for (let end = 1; end <= letters.length; end++) {
    reached[end] = reached.some((isReached, start) => {
      if (!isReached) return false;
      const word = letters.slice(start, end);
      const known = names.get(extendHash(0, word)) ?? 0;
      return JOINERS.test(word) || (word.length >= SHORTEST_WORD && known & Known.ordinary);
    });
  }
  return reached[letters.length];
}

/**
 * The stretch of a hashtag's key that names a place, where the rest is everyday words: the longest
 * name that is prominent, or that the archive uses as a place.
 */
export function placeInHashtag(
  key: string,
  names: KnownNames,
  usages: Usages,
): [start: number, stop: number] | null {
  let best: [number, number] | null = null;
  for (let start = 0; start < key.length; start++) {
    for (let stop = start + 1, hash = 0; stop <= key.length; stop++) {
      hash = extendHash(hash, key[stop - 1]);
      const known = names.get(hash) ?? 0;
      if (!(known & ANY_PLACE) || stop - start === key.length) continue;
      if (best && stop - start <= best[1] - best[0]) continue;
      const [before, after] = [key.slice(0, start), key.slice(stop)];
      if (stop - start < SHORTEST_NAME) {
        if (start === 0 && known & Known.region && AFTER_CODE.test(after)) best = [start, stop];
        continue;
      }
      const { located = 0, titled = 0 } = usages.get(hash) ?? {};
      const isPlace = located > 0 || (known & PROMINENT && !(known & Known.ordinary));
      if (!isPlace || titled > located || TITLES.has(before)) continue;
      if (isEveryday(before, names) && isEveryday(after, names)) best = [start, stop];
    }
  }
  return best;
}
