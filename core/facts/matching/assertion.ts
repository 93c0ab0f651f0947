import { isYear } from '../numbers/labels.ts';
import type { Word } from '../parser/sentences.ts';
import { wordSet } from '../word-set.ts';
import type { Match } from './match-score.ts';

/** What is known of the event that a text is read for. */
export interface Occasion {
  /** The year in which the text was posted. */
  year?: number;
  /** Storms that the archive names only in passing, in small letters. */
  otherStorms: ReadonlySet<string>;
  /** The archive's own storms. */
  storms: ReadonlySet<string>;
  /** Words for the archive's own kind of event, and for kinds that have nothing to do with it. */
  ownKind: ReadonlySet<string>;
  otherKinds: ReadonlySet<string>;
}

const DENIALS = wordSet(`not n't never no nor denies denied deny false fake hoax untrue if unless`);
const FORECASTS = wordSet(`will 'll would could may might can expected expect expects likely
  predicted predicts forecast projected`);
/** What follows these in a clause is only imagined. */
const SUPPOSING = wordSet('if imagine suppose rather');
const BECOMING = wordSet('become reach strengthen intensify be grow bring');
const HEDGES = wordSet(
  'feared fear fears estimated estimate estimates unconfirmed possibly may might could rumor rumour',
);
/** A figure after these is a part of the whole, or an earlier one. */
const PARTS = wordSet('including incl includes include them from');
const INCREMENTS = wordSet('another additional further');
const LONG_AGO =
  /\b(?:(?:years?|yrs|decades?|century) ago|last (?:year|century)|(?:every|each|per) year|annually|anniversary|on this day|previous record)\b/;
const CLAUSE_BREAK = /^(?:[,:-]|but|and|as)$/;
/** How many words before a figure or its name can deny it. */
const REACH = 3;
const OPENING = 4;
const FIRST_YEAR_OF_POSTS = 2006;

function wordsOf(words: Word[], { pair, name }: Match): { leading: string[]; inner: string[] } {
  const { first, last } = pair.quantity;
  const [from, to] = [Math.min(first, name?.first ?? first), Math.max(last, name?.first ?? last)];
  const lowers = (start: number, end: number): string[] =>
    words.slice(Math.max(0, start), end).map(({ lower }) => lower);
  const leading = lowers(from - REACH, from);
  const clauseStart = leading.findLastIndex((word) => CLAUSE_BREAK.test(word)) + 1;
  return { leading: leading.slice(clauseStart), inner: lowers(from, to) };
}

/** "What if it were a category 5" says nothing of the storm that there is. */
function isSupposed(words: Word[], figure: number): boolean {
  const before = words.slice(0, figure).map(({ lower }) => lower);
  const clause = before.slice(before.findLastIndex((word) => CLAUSE_BREAK.test(word)) + 1);
  return clause.some((word) => SUPPOSING.has(word));
}

/** Whether the sentence says that the figure is so, and does not deny it, foresee it or give a part. */
export function isAsserted(words: Word[], match: Match, isFirstFigure: boolean): boolean {
  const { first, last } = match.pair.quantity;
  const { leading, inner } = wordsOf(words, match);
  if ([...leading, ...inner].some((word) => DENIALS.has(word))) return false;
  const lead = words[first - 1]?.lower;
  const next = words[last + 1]?.lower;
  if (match.attribute.counts.length === 0) {
    const ahead = words.slice(Math.max(0, first - 2 * REACH), first).map(({ lower }) => lower);
    const isForecast =
      ahead.some((word) => FORECASTS.has(word)) && ahead.some((word) => BECOMING.has(word));
    return !isForecast && !isSupposed(words, first) && (lead !== 'from' || next !== 'to');
  }
  if (PARTS.has(lead)) return false;
  // "2 more dead" adds to a toll, where "2 dead and 9 more hurt" gives two tolls.
  if (isFirstFigure && (INCREMENTS.has(lead) || next === 'more')) return false;
  if (next === 'of' && match.name && match.name.first > last) return false;
  // "May have killed" and "could be missing" guess at the present.
  const said = [...leading, ...inner];
  const guesses = said.includes('have') || (said.includes('be') && !said.includes('will'));
  return guesses || !said.some((word) => FORECASTS.has(word));
}

export function isHedged(words: Word[], match: Match): boolean {
  const { leading, inner } = wordsOf(words, match);
  return [...leading, ...inner].some((word) => HEDGES.has(word));
}

/** Round numbers such as 2000 are far more often counts. */
function isPastYear(word: Word, { year = FIRST_YEAR_OF_POSTS }: Occasion): boolean {
  return isYear(word) && Number(word.text) < year && !word.text.endsWith('00');
}

/** Whether a sentence opens with a year gone by, and so sets the scene for the rest of its post. */
export function looksBack(words: Word[], occasion: Occasion): boolean {
  const opening = words.slice(0, OPENING);
  return (
    opening.some((word) => isPastYear(word, occasion)) &&
    opening.every(({ lower }) => lower !== 'since')
  );
}

/** Whether a figure's clause sets it in another year, or gives it to another storm. */
export function isOfAnotherEvent(words: Word[], { pair }: Match, occasion: Occasion): boolean {
  const { number } = pair.quantity;
  const isBreak = ({ lower }: Word): boolean =>
    /^(?:but|while|than|since|surpassing|vs)$/.test(lower);
  const start = words.findLastIndex(
    (word, at) => at < number && isBreak(word) && word.lower !== 'than',
  );
  const end = words.findIndex((word, at) => at > number && isBreak(word));
  const clause = words.slice(start + 1, end < 0 ? undefined : end);
  if (LONG_AGO.test(clause.map(({ lower }) => lower).join(' '))) return true;
  // "Since May 2018" runs up to the present.
  const dated = clause.slice(words[start]?.lower === 'since' ? REACH : 0);
  const inAnotherYear = dated.some((word) => word !== words[number] && isPastYear(word, occasion));
  const names = (storms: ReadonlySet<string>): boolean =>
    clause.some(({ lower }) => storms.has(lower));
  return inAnotherYear || (names(occasion.otherStorms) && !names(occasion.storms));
}

/** Whether the event word nearest to a place in a text is of another kind: a quake in a storm's archive. */
export function isOfAnotherKind(
  words: Word[],
  offset: number,
  { ownKind, storms, otherKinds }: Occasion,
): boolean {
  const [nearest] = words
    .filter(({ lower }) => ownKind.has(lower) || storms.has(lower) || otherKinds.has(lower))
    .sort((a, b) => Math.abs(a.start - offset) - Math.abs(b.start - offset));
  return otherKinds.has(nearest?.lower);
}
