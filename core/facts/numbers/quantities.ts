import type { Word } from '../parser/sentences.ts';
import { isLabel } from './labels.ts';
import { readNumeral } from './numerals.ts';

/** A figure as a sentence gives it. */
export interface Quantity {
  /** Of a range, its lower end. */
  value: number;
  /** Of a range, its upper end. */
  high?: number;
  bound: 'at least' | 'up to' | 'about' | null;
  /** Its words, with those of its bound. */
  first: number;
  last: number;
  /** The first word of the number itself. */
  number: number;
}

const BOUNDS = Object.entries({
  'at least':
    'at least,atleast,least,more than,over,above,upwards of,in excess of,>,al menos,más de,mas de,almeno,oltre,pelo menos,mais de,au moins,plus de',
  'up to': 'up to,upto,as many as,as much as,as high as,less than,fewer than,<,hasta',
  about:
    'about,around,some,nearly,almost,close to,roughly,approximately,approx,approx.,an estimated,~,casi,unos,cerca de,circa',
}).flatMap(([bound, phrases]) =>
  phrases
    .split(',')
    .map((phrase) => ({ bound: bound as Quantity['bound'], words: phrase.split(' ') })),
);
const RANGE_JOINS = ['-', '–', 'to', 'or'];
/** "5 to 15" is a range, and "5 - 1,500" two figures. */
const WIDEST_RANGE = 10;

function withBound(words: Word[], quantity: Quantity): Quantity {
  for (const { bound, words: phrase } of BOUNDS) {
    const first = quantity.first - phrase.length;
    if (phrase.every((word, at) => words[first + at]?.lower === word)) {
      // Bounds pile up, as in "at least over 40".
      return { ...withBound(words, { ...quantity, first }), bound };
    }
  }
  return quantity;
}

function withRange(words: Word[], quantity: Quantity): Quantity {
  const { value, first, last } = quantity;
  const [before, join] = [words[first - 1]?.lower, words[last + 1]?.lower];
  if (join === '+') return { ...quantity, bound: 'at least', last: last + 1 };
  if (/^(?:or more|- plus)$/.test(`${join} ${words[last + 2]?.lower}`)) {
    return { ...quantity, bound: 'at least', last: last + 2 };
  }
  // Slide 9: in "M 1.9 - 4km N" two figures stand side by side.
  if (join === '-' && !Number.isInteger(value) && !words[last + 1].attached) return quantity;
  const isBetween = before === 'between' && join === 'and';
  // "From 40 to 52" tells of a change.
  if (!isBetween && (!RANGE_JOINS.includes(join) || before === 'from')) return quantity;
  const upper = readNumeral(words, last + 2);
  if (!upper) return quantity;
  // In "2-3 million" the scale belongs to both ends.
  const scale =
    upper.last > last + 2 && last === first ? upper.value / Number(words[last + 2].text) : 1;
  const low = value * (scale || 1);
  if (upper.value <= low || upper.value > low * WIDEST_RANGE) return quantity;
  return {
    ...quantity,
    value: low,
    high: upper.value,
    first: first - Number(isBetween),
    last: upper.last,
  };
}

/** The figures of a sentence. Dates, times, money, telephone and road numbers are not figures. */
export function findQuantities(words: Word[]): Quantity[] {
  const quantities: Quantity[] = [];
  for (let at = 0; at < words.length; at++) {
    const numeral = readNumeral(words, at);
    if (!numeral) continue;
    const { value, last } = numeral;
    const quantity = withRange(words, { value, last, bound: null, first: at, number: at });
    if (!isLabel(words, at, quantity.last, quantity.value))
      quantities.push(withBound(words, quantity));
    at = quantity.last;
  }
  return quantities;
}
