import { greatest } from 'd3-array';
import type { Message } from '../../present/questions/messages.ts';
import { stemOf } from '../../text/stems.ts';
import { isContentWord } from '../content-words.ts';
import { DOUBT } from '../cues.ts';
import { wordRuns } from '../spread/messages.ts';

/** Fewer words in common can be chance, and a query of more misses the retellings. */
const SHARED_WORDS = { least: 3, most: 5 };

function contentWords(text: string): Map<string, string> {
  const words = wordRuns(text).flat().filter(isContentWord);
  return new Map(words.map((word) => [stemOf(word), word.replace(/^#/, '')]));
}

/**
 * A much-repeated denial points to its rumour: the repeated text that shares most words with it.
 * Those words are a query that finds both.
 */
export function deniedTexts(repeated: Message[]): { text: string; words: string[] }[] {
  const others = repeated.filter(({ text }) => !DOUBT.test(text));
  return repeated
    .filter(({ text }) => DOUBT.test(text))
    .flatMap((denial) => {
      const denied = contentWords(denial.text);
      const candidates = others.map(({ text }) => ({
        text,
        words: [...contentWords(text)].flatMap(([stem, word]) => (denied.has(stem) ? word : [])),
      }));
      const best = greatest(candidates, ({ words }) => words.length);
      if (!best || best.words.length < SHARED_WORDS.least) return [];
      return { text: best.text, words: best.words.slice(0, SHARED_WORDS.most) };
    });
}
