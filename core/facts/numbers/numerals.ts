import type { Word } from '../parser/sentences.ts';

const counting = (list: string, from: number, step = 1): [string, number][] =>
  list.split(/\s+/).map((word, index) => [word, from + step * index]);

const SMALL = new Map<string, number>([
  ...counting(
    `zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen
    sixteen seventeen eighteen nineteen`,
    0,
  ),
  ...counting('twenty thirty forty fifty sixty seventy eighty ninety', 20, 10),
  ['un', 1],
  ['una', 1],
  ...counting('dos tres cuatro cinco seis siete ocho nueve diez', 2),
]);
const SCALES = new Map(
  Object.entries({
    dozen: 12,
    hundred: 100,
    thousand: 1e3,
    mil: 1e3,
    mila: 1e3,
    lakh: 1e5,
    lakhs: 1e5,
    million: 1e6,
    millón: 1e6,
    millones: 1e6,
    mln: 1e6,
    mn: 1e6,
    crore: 1e7,
    billion: 1e9,
    bn: 1e9,
  }),
);
const SUFFIXES = new Map(Object.entries({ k: 1e3, m: 1e6, b: 1e9 }));

/** Every word that is a number or part of one. */
export const NUMBER_WORDS = [...SMALL.keys(), ...SCALES.keys()];

/** A number that ends at word `last`. */
interface Numeral {
  value: number;
  last: number;
}

/** Reads 1,200 and 1,20,000, and also 1.200 and 7,4 as much of the world writes them. */
function valueOfDigits(digits: string, isScaled: boolean): number {
  if (/^\d{1,3}(?:,\d{2,3})*,\d{3}(?:\.\d+)?$/.test(digits))
    return Number(digits.replaceAll(',', ''));
  if (!isScaled && /^[1-9]\d{0,2}(?:\.\d{3})+$/.test(digits))
    return Number(digits.replaceAll('.', ''));
  return Number(digits.replace(',', '.'));
}

function readDigits(words: Word[], at: number): Numeral | undefined {
  const next: Word | undefined = words[at + 1];
  if (next?.text === '000') return { value: Number(words[at].text) * 1e3, last: at + 1 };
  // The M of "7.1M quake" is for magnitude.
  const isSuffix =
    next?.attached && !/quake|shock|tremor|sismo|^eq/.test(words[at + 2]?.lower ?? '');
  const suffix = isSuffix ? SUFFIXES.get(next.lower) : undefined;
  const scale = suffix ?? SCALES.get(next?.lower ?? '');
  const value = valueOfDigits(words[at].text, scale !== undefined);
  if (Number.isNaN(value)) return undefined;
  return scale ? { value: Math.round(value * scale), last: at + 1 } : { value, last: at };
}

function readWords(words: Word[], at: number): Numeral | undefined {
  const lowerAt = (index: number): string => words[index]?.lower ?? '';
  const isHalf = lowerAt(at) === 'half' && lowerAt(at + 1) === 'a';
  let last = isHalf ? at + 1 : at;
  const isArticle = lowerAt(last) === 'a' && SCALES.has(lowerAt(last + 1));
  let group = isArticle ? (isHalf ? 0.5 : 1) : SMALL.get(lowerAt(at));
  if (group === undefined) return undefined;
  let total = 0;
  for (;;) {
    const joined = ['-', 'and'].includes(lowerAt(last + 1)) ? last + 2 : last + 1;
    const small = SMALL.get(lowerAt(joined));
    const scale = SCALES.get(lowerAt(last + 1));
    // "twenty-five" and "two hundred and six" go on; "two and three" does not.
    const room = group % 100 === 0 ? 100 : group % 10 === 0 && group % 100 >= 20 ? 10 : 0;
    if (scale && group > 0) {
      [total, group] = scale > 100 ? [total + group * scale, 0] : [total, group * scale];
      last++;
    } else if (small && small < room && total + group > 0) {
      group += small;
      last = joined;
    } else {
      return { value: total + group, last };
    }
  }
}

/** The number that starts at word `at`, in digits or in words. */
export function readNumeral(words: Word[], at: number): Numeral | undefined {
  const word: Word | undefined = words[at];
  if (!word || word.sign) return undefined;
  if (SMALL.has(word.lower) || word.lower === 'a' || word.lower === 'half')
    return readWords(words, at);
  return word.text[0] >= '0' && word.text[0] <= '9' ? readDigits(words, at) : undefined;
}
