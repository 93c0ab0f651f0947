import { numericPairs } from '../extractors/numeric-pairs.ts';
import type { Sentence } from '../parser/sentences.ts';
import type { Sense } from './lexicon.ts';
import { type Match, matchScore, type Reading } from './match-score.ts';
import type { PhraseIndex } from './phrase-index.ts';

/** Writers round when they convert. */
const CONVERSION_ERROR = 0.06;

/** "1,700 acres (690 ha)" is one figure. */
function restates(match: Match, earlier: Match | undefined): boolean {
  if (earlier?.attribute !== match.attribute) return false;
  const isConverted = earlier.unit?.meaning.factor !== match.unit?.meaning.factor;
  return isConverted && Math.abs(match.value / earlier.value - 1) < CONVERSION_ERROR;
}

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
  return reading.matches.filter((match, index, all) => !restates(match, all[index - 1]));
}
