import { Info } from 'luxon';
import { DAY } from '../../present/format.ts';

/** Which of 01/02/2024's first two numbers is the day. */
export type DateOrder = 'dmy' | 'mdy';

const MONTH_LANGUAGES = ['en', 'es', 'fr', 'de', 'pt', 'it', 'nl', 'id', 'tr'];
const WEEKDAY = /\b(?:mon|tue|wed|thu|fri|sat|sun)(?:s|nes|rs?|ur)?(?:day)?\b/i;
/** Two-digit years below this are in the 2000s. */
const CENTURY_PIVOT = 70;
const FIRST_YEAR = 1900;
const LAST_YEAR = 2200;

const monthsByLanguage = new Map<string, string[]>();

function monthNamed(word: string): number {
  for (const locale of MONTH_LANGUAGES) {
    let names = monthsByLanguage.get(locale);
    if (!names) {
      names = Info.months('long', { locale }).map((name) => name.toLowerCase());
      monthsByLanguage.set(locale, names);
    }
    const month = names.findIndex((name) => name.startsWith(word.toLowerCase())) + 1;
    if (month > 0) return month;
  }
  return NaN;
}

const monthStarts = new Float64Array(12 * (LAST_YEAR - FIRST_YEAR + 2));

/** Months count from January of the first year. */
function monthStart(months: number): number {
  return (monthStarts[months] ||= Date.UTC(FIRST_YEAR, months));
}

/** The start of a day as if in UTC. NaN for a day that does not exist. */
export function dayStart(year: number, month: number, day: number): number {
  const isInRange = year >= FIRST_YEAR && year <= LAST_YEAR && month >= 1 && month <= 12;
  if (!isInRange || day < 1) return NaN;
  const months = 12 * (year - FIRST_YEAR) + month - 1;
  const start = monthStart(months) + (day - 1) * DAY;
  return start < monthStart(months + 1) ? start : NaN;
}

function fullYear(digits: string): number {
  const year = Number(digits);
  if (digits.length !== 2) return year;
  return year + (year < CENTURY_PIVOT ? 2000 : 1900);
}

/** Reads a date without a time of day. `order` matters only where the date itself leaves it open. */
export function readDate(text: string, order: DateOrder): number {
  const bare = text
    .replace(WEEKDAY, '')
    .replace(/(?<=\d)(?:st|nd|rd|th|er)\b|\b(?:at|of|de)\b/gi, '');
  const numbers = bare.match(/\d+/g) ?? ([] as string[]);
  const words = bare.match(/\p{L}{3,}/gu) ?? [];
  if (words.length === 1 && numbers.length === 2) {
    const [day, year] = numbers[0].length === 4 ? numbers.toReversed() : numbers;
    return dayStart(fullYear(year), monthNamed(words[0]), Number(day));
  }
  if (words.length > 0 || numbers.length !== 3) return NaN;
  const [first, second, third] = numbers.map(Number);
  if (numbers[0].length === 4) return dayStart(first, second, third);
  const year = fullYear(numbers[2]);
  // Nobody who writes dates with full stops puts the month first.
  const isDayFirst = order === 'dmy' || (/\d\. ?\d+\./.test(bare) && second <= 12);
  return isDayFirst ? dayStart(year, second, first) : dayStart(year, first, second);
}
