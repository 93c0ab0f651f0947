import type { Corpus } from '../../text/corpus.ts';
import { stemOf } from '../../text/stems.ts';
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

/** For each token id, the keywords that can begin with that token. */
function openings({ terms }: Corpus, keywords: Keyword[]): (Opening[] | undefined)[] {
  const byStem = new Map<string, Opening[]>();
  keywords.forEach(({ word }, keyword) => {
    const [first, ...rest] = stemsOf(word);
    byStem.set(first, [...(byStem.get(first) ?? []), { keyword, rest }]);
  });
  const inHashtags = keywords.flatMap(({ word, inHashtags }, keyword) =>
    inHashtags ? [{ keyword, rest: [], letters: word.toLowerCase().replace(/[#\s]/g, '') }] : [],
  );
  return terms.words.map((word, id) => {
    const whole = byStem.get(terms.stems[id]);
    if (word[0] !== '#') return whole;
    return [...(whole ?? []), ...inHashtags.filter(({ letters }) => word.includes(letters))];
  });
}

/** For each keyword, the ranks of the posts that use it. `rowOfRank` puts the posts in order. */
export function matchKeywords(
  corpus: Corpus,
  rowOfRank: Uint32Array,
  keywords: Keyword[],
): Uint32Array[] {
  const { offsets, values } = corpus.tokens;
  const { stems } = corpus.terms;
  const opening = openings(corpus, keywords);
  const found = keywords.map((): number[] => []);
  for (let rank = 0; rank < rowOfRank.length; rank++) {
    const end = offsets[rowOfRank[rank] + 1];
    for (let at = offsets[rowOfRank[rank]]; at < end; at++) {
      const candidates = opening[values[at]];
      if (candidates === undefined) continue;
      for (const { keyword, rest } of candidates) {
        if (found[keyword].at(-1) === rank || at + rest.length >= end) continue;
        const next = at + 1;
        if (rest.every((stem, i) => stems[values[next + i]] === stem)) found[keyword].push(rank);
      }
    }
  }
  return found.map((ranks) => Uint32Array.from(ranks));
}
