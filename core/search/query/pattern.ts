import { Refusal } from '../../errors.ts';
import { stemOf } from '../../text/stems.ts';
import { type TokenSpan, tokenSpans } from '../../text/tokeniser.ts';
import { Kind, kindOf, LINK } from '../../text/words.ts';

/** What one token of a post must be: any form of a word, the word itself, or its continuation. */
export interface WordTest {
  match: 'stem' | 'exact' | 'prefix';
  word: string;
  stem: string;
}

/** Tokens in a row or, for a link or signs that make no token, the characters themselves. */
export type Pattern = { words: WordTest[] } | { literal: string };

const LONGEST_PHRASE = 500;
const withoutAccents = new Intl.Collator('en', { sensitivity: 'base' });

function isName(word: string): boolean {
  return kindOf(word) === Kind.hashtag || kindOf(word) === Kind.mention;
}

/** The tokeniser reads a hashtag in an unspaced script twice: whole, and then by character. */
function withoutRereading(spans: TokenSpan[]): TokenSpan[] {
  const lastWhole = spans.findIndex(({ end }) => end === spans.at(-1)?.end);
  return spans.slice(0, lastWhole + 1);
}

/**
 * What a word or phrase of a query looks for. A word that makes several tokens, such as "covid-19"
 * or one in a script without spaces, needs them in a row.
 */
export function patternOf(kind: 'word' | 'phrase', text: string): Pattern {
  if (kind === 'word' && text === '-')
    throw new Refusal('write the word to leave out right after it.');
  if (text.trim() === '') throw new Refusal('the phrase is empty.');
  const isPrefix = kind === 'word' && text.endsWith('*');
  const bare = isPrefix ? text.replace(/\*+$/, '') : text;
  if (kind === 'word' && bare.includes('*')) throw new Refusal('* can only end a word.');
  const spans = withoutRereading(tokenSpans(bare));
  if (spans.every(({ word }) => word === LINK)) return { literal: bare.trim().toLowerCase() };
  if (spans.length > LONGEST_PHRASE) {
    throw new Refusal(`a phrase may have ${LONGEST_PHRASE} words at most.`);
  }
  const words = spans.map(({ word }, index): WordTest => {
    const stem = stemOf(word);
    if (isPrefix && index === spans.length - 1) return { match: 'prefix', word, stem };
    return { match: kind === 'phrase' || isName(word) ? 'exact' : 'stem', word, stem };
  });
  return { words };
}

/** Whether a token passes a test. A plain word also finds its hashtag, but not the reverse. */
export function passes(test: WordTest, token: { word: string; stem: string }): boolean {
  const word = isName(test.word) ? token.word : token.word.replace(/^#/, '');
  if (test.match === 'prefix') {
    return word.startsWith(test.word) || token.stem.startsWith(test.word);
  }
  if (token.stem !== test.stem) return false;
  return test.match === 'stem' || withoutAccents.compare(word, test.word) === 0;
}
