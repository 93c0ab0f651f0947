import { Kind } from '../../text/words.ts';
import { ANY_PLACE, extendHash, Known, type KnownNames } from './known-names.ts';
import { LOCATING } from './word-lists.ts';
import { Shape, type Token } from './text-reader.ts';

/** Tokens `first` to `last`, which might name a place. */
export interface Candidate {
  first: number;
  last: number;
  hash: number;
  known: number;
}

const MOST_WORDS = 4;
const [FULL_STOP, HYPHEN] = ['.'.charCodeAt(0), '-'.charCodeAt(0)];
/** A full stop after a word this short may mark an abbreviation, as in "St. Croix". */
const LONGEST_ABBREVIATION = 2;

const isCapitalised = ({ shape }: Token): boolean => shape !== Shape.lower && shape !== Shape.other;

function continuesName(before: Token, token: Token): boolean {
  if (token.term.kind !== Kind.word || before.term.isPossessive) return false;
  if (token.gap === FULL_STOP) return before.term.key.length <= LONGEST_ABBREVIATION;
  return token.gap === 0 || token.gap === HYPHEN;
}

function mayStandAlone(token: Token, before: Token | undefined): boolean {
  const { known, kind, key } = token.term;
  if (key.length < 2) return false;
  const isMarked = isCapitalised(token) || kind === Kind.hashtag;
  const isListed = (known & ANY_PLACE) !== 0;
  return known & Known.ordinary
    ? isMarked && isListed
    : isMarked || isListed || before?.term.family === LOCATING;
}

/** Names in the gazetteer, and runs of capitalised words that are not all everyday words. */
export function findCandidates(tokens: Token[], names: KnownNames): Candidate[] {
  const candidates: Candidate[] = [];
  for (let first = 0; first < tokens.length; first++) {
    const token = tokens[first];
    if (token.shape === Shape.other || token.term.isTitle) continue;
    let { hash, known } = token.term;
    if (mayStandAlone(token, tokens[first - 1]))
      candidates.push({ first, last: first, hash, known });

    let allCapitalised = isCapitalised(token);
    let isUnusual = allCapitalised && token.term.isTelling;
    const end = Math.min(tokens.length, first + MOST_WORDS);
    for (let last = first + 1; last < end; last++) {
      const next = tokens[last];
      allCapitalised &&= isCapitalised(next);
      if (!(allCapitalised || known & Known.opening)) break;
      if (!continuesName(tokens[last - 1], next)) break;
      isUnusual ||= next.term.isTelling;
      hash = extendHash(hash, next.term.key);
      known = names.get(hash) ?? 0;
      if (known & ANY_PLACE || (allCapitalised && isUnusual)) {
        candidates.push({ first, last, hash, known });
      }
    }
  }
  return candidates;
}
