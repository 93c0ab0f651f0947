import { numericPairs } from '../extractors/numeric-pairs.ts';
import type { Sentence } from '../parser/sentences.ts';
import type { Sense } from './lexicon.ts';
import { type Match, matchScore, type Reading } from './match-score.ts';
import type { PhraseIndex } from './phrase-index.ts';

/** Gives each figure of a sentence, from left to right, the attribute that it matches best. */
export function matchFigures(sentence: Sentence, lexicon: PhraseIndex<Sense>): Match[] {
  const cues = lexicon.findIn(sentence.words);
  const telling = cues.filter(({ meaning: { role } }) => role !== 'noun' && role !== 'unless');
  if (telling.length === 0) return [];
  const attributes = [...new Set(telling.map(({ meaning }) => meaning.attribute))];
  const reading: Reading = { sentence, cues, pairs: numericPairs(sentence), matches: [] };
  for (const pair of reading.pairs) {
    const matches = attributes.flatMap((attribute) => matchScore(reading, pair, attribute) ?? []);
    const [best] = matches.sort((a, b) => b.score - a.score);
    if (best) reading.matches.push(best);
  }
  return reading.matches;
}
