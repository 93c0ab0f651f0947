import type { Word } from '../parser/sentences.ts';
import { wordSet } from '../word-set.ts';

export const MONTH =
  /^(?:jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|sep(?:t|tember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?)$/;
const LAST_DAY = 31;
const MONEY_BEFORE = wordSet('$ £ € ¥ ₹ ₱ rs usd php inr aud cad nzd');
const MONEY_AFTER = wordSet('$ € dollars dollar usd euros euro pounds pesos rupees cr bucks');
/** What follows these is a name, as in "Highway 14" and "Day 3". */
const NAMING = wordSet(`highway hwy hw route rte rt rd interstate sr exit no. number day week zone
  ward district region phase level stage signal type channel ch flight room block sector part page
  age aged ages call dial text txt tel phone hotline helpline`);
const CLOCK = wordSet(
  `am pm a.m p.m a.m. p.m. utc gmt est edt cst cdt mdt pst pdt aest ist o'clock`,
);
const ORDINAL = wordSet('st nd rd th s');
const AGE = wordSet('year yr yrs yo month');
/** "One" is a pronoun after these. */
const BEFORE_PRONOUN = wordSet(
  'no any every some the this that which each loved another last next',
);
/** Elsewhere "un" is an article, or the United Nations. */
const COUNTED_BY_UN = /^(?:muert[oa]|fallecid|herid|desaparecid|persona|millón)/;
/** Letters that may be joined to a measure, as in M7.4 and Cat5. */
const SCALE_PREFIX = /^(?:m|m[wlbs]|mww|mag\.?|magnitude|cat\.?|category|ef)$/;

export function isYear(word: Word | undefined): boolean {
  return /^(?:1[89]|20)\d\d$/.test(word?.text ?? '');
}

function isCode(words: Word[], first: number): boolean {
  const word = words[first];
  const hyphenated = word.attached && words[first - 1]?.text === '-' && words[first - 1].attached;
  const prefix: Word | undefined = words[first - (hyphenated ? 2 : 1)];
  if (!word.attached || !prefix || !/^\p{L}/u.test(prefix.text)) return false;
  // A longer word before a hyphen is more likely the end of a phrase: "Ecuador-77 dead".
  return !SCALE_PREFIX.test(prefix.lower) && prefix.text.length <= (hyphenated ? 2 : 3);
}

function isTelephone(words: Word[], first: number): boolean {
  const around = words.slice(Math.max(0, first - 4), first + 5);
  const written = around.map(({ text, attached }) => (attached ? text : ` ${text}`)).join('');
  const telephone = /\d+-\d+-\d+|\(\d{3}\) ?\d{3}-\d{4}|\b\d{3}-\d{4}\b/.exec(written);
  return /^0\d|^\d{8}/.test(words[first].text) || !!telephone?.[0].includes(words[first].text);
}

/** Whether the number in words `first` to `last` names something and counts nothing. */
export function isLabel(words: Word[], first: number, last: number, value: number): boolean {
  const before = words[first - 1]?.lower ?? '';
  const after: Word | undefined = words[last + 1];
  const next = after?.lower ?? '';
  if (words[first].lower === 'one' && BEFORE_PRONOUN.has(before)) return true;
  if (/^una?$/.test(words[first].lower) && !COUNTED_BY_UN.test(next)) return true;
  if (MONEY_BEFORE.has(before) || MONEY_AFTER.has(next) || CLOCK.has(next)) return true;
  if (NAMING.has(before) || (after?.attached && ORDINAL.has(next))) return true;
  if (AGE.has(next === '-' ? words[last + 2]?.lower : next)) return true;
  const isDay = Number.isInteger(value) && value <= LAST_DAY;
  if (isDay && (MONTH.test(before) || (MONTH.test(next) && next !== 'may'))) return true;
  return isCode(words, first) || isTelephone(words, first);
}
