import { stemOf } from '../../text/stems.ts';
import { type AnyCorpus, TermReader } from '../../text/terms.ts';
import { tokenSpans } from '../../text/tokeniser.ts';
import type { Keyword } from '../profile.ts';

export function stemsOf(phrase: string): string[] {
  return tokenSpans(phrase).map(({ word }) => stemOf(word));
}

interface Opening {
  keyword: number;
  /** The stems that must follow. */
  rest: string[];
}

/** By token id, the keywords that can begin with that token. */
function openings(terms: TermReader, keywords: Keyword[]): Map<number, Opening[]> {
  const byStem = new Map<string, Opening[]>();
  keywords.forEach(({ word }, keyword) => {
    const [first, ...rest] = stemsOf(word);
    byStem.set(first, [...(byStem.get(first) ?? []), { keyword, rest }]);
  });
  const inHashtags = keywords.flatMap(({ word, inHashtags }, keyword) =>
    inHashtags ? [{ keyword, rest: [], letters: word.toLowerCase().replace(/[#\s]/g, '') }] : [],
  );
  const byToken = new Map<number, Opening[]>();
  const hasMention = [...byStem.keys()].some((stem) => stem?.startsWith('@'));
  for (let id = 0; id < terms.size; id++) {
    if (terms.isMention(id) && !hasMention) continue;
    const word = terms.word(id);
    const within =
      word[0] === '#' ? inHashtags.filter(({ letters }) => word.includes(letters)) : [];
    const whole = byStem.get(terms.stem(id, word));
    if (whole || within.length > 0) byToken.set(id, [...(whole ?? []), ...within]);
  }
  return byToken;
}

/** For each keyword, the ranks of the posts that use it. `rowOfRank` puts the posts in order. */
export function matchKeywords(
  corpus: AnyCorpus,
  rowOfRank: Uint32Array,
  keywords: Keyword[],
): Uint32Array[] {
  const { offsets, values } = corpus.tokens;
  const terms = new TermReader(corpus.terms);
  const opening = openings(terms, keywords);
  const opens = new Uint8Array(terms.size);
  for (const id of opening.keys()) opens[id] = 1;
  const found = keywords.map((): number[] => []);
  for (let rank = 0; rank < rowOfRank.length; rank++) {
    const end = offsets[rowOfRank[rank] + 1];
    for (let at = offsets[rowOfRank[rank]]; at < end; at++) {
      if (!opens[values[at]]) continue;
      for (const { keyword, rest } of opening.get(values[at]) as Opening[]) {
        if (found[keyword].at(-1) === rank || at + rest.length >= end) continue;
        const next = at + 1;
        if (rest.every((stem, i) => terms.stem(values[next + i]) === stem))
          found[keyword].push(rank);
      }
    }
  }
  return found.map((ranks) => Uint32Array.from(ranks));
}
