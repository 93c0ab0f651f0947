import { type AnyTerms, TermReader } from './terms.ts';

export const NOT_LISTED = -1;
const NOT_LOOKED_UP = -2;

/** Gives the number that `listed` has for a token's stem, reading each token's stem at most once. */
export function stemLookup(
  listed: Map<string, number>,
  terms: AnyTerms,
): (token: number) => number {
  const reader = new TermReader(terms);
  const known = new Int32Array(reader.size).fill(NOT_LOOKED_UP);
  return (token) => {
    if (known[token] === NOT_LOOKED_UP) known[token] = listed.get(reader.stem(token)) ?? NOT_LISTED;
    return known[token];
  };
}
