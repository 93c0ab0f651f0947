import { type Arc, shippedParser } from './parser.ts';

/** A word, number or mark of a text. A hashtag or handle is a word without its sign. */
export interface Word {
  text: string;
  lower: string;
  start: number;
  stop: number;
  /** No space parts it from the word before, as with "mph" in "65mph". */
  attached: boolean;
  sign: '' | '#' | '@';
}

const TOKEN = new RegExp(
  [
    // Most tokens are plain words, which this finds without trying all that follows.
    /[a-z]{3,}(?= )/u,
    // Furniture, the only part that is captured.
    /(https?:\S*|www\.\S+|pic\.twitter\.com\S*|\b(?:RT|MT)\b:?\s*(?:@\w+:?)?|\n)/u,
    /[#@][\p{L}\p{N}_]+/u,
    /\d+(?:[.,:/]\d+)*/u,
    /(?:\p{L}\.){2,}|(?:St|Mt|Ft|Dr|Mr|Mrs|Gov|Pres|Sen|Approx|Cat|Mag|No|Sq|Calif|Colo|Fla)\./u,
    /[ap]\.m\b|km\/hr?|w\/o|\p{L}+(?=n['’]t\b)|n['’]t\b|['’](?:s|re|ve|ll|m|d)\b/u,
    /[\p{L}\p{M}]+|\.{2,}|[^\s\p{M}\p{Cf}]/u,
  ]
    .map((part) => part.source)
    .join('|'),
  'giu',
);
const SENTENCE_END = /^(?:[.!?;|…•]|\.{2,}|\p{Extended_Pictographic})$/u;
const DASH = /^[-–—]$/;
/** The parser's time grows with length, and no real sentence of a post is longer. */
const LONGEST_SENTENCE = 80;

/** A sentence or headline, which is parsed when its tree is first asked for. */
export class Sentence {
  private parsed: Arc[] | undefined;

  constructor(readonly words: Word[]) {}

  get arcs(): Arc[] {
    return (this.parsed ??= shippedParser().parse(this.words.map(({ text }) => text)));
  }

  get root(): number {
    return this.arcs.findIndex(({ head }) => head < 0);
  }

  /** The dependents of word `head` by any of these relations, in order. */
  dependents(head: number, ...relations: string[]): number[] {
    const found: number[] = [];
    this.arcs.forEach((arc, at) => {
      if (arc.head === head && relations.includes(arc.relation)) found.push(at);
    });
    return found;
  }

  /** Words `first` to `last` with their own spacing. */
  phrase(first: number, last: number): string {
    return this.words
      .slice(first, last + 1)
      .map(({ text, attached }, at) => (attached || at === 0 ? text : ` ${text}`))
      .join('');
  }
}

/** A colon or a spaced dash parts two headlines, unless it leads to a figure: "Depth: 10 km". */
function partsHeadlines(word: Word, next: Word | undefined): boolean {
  const isBreak = word.text === ':' || (DASH.test(word.text) && !word.attached && !next?.attached);
  return isBreak && !/^(?:\d|at$|over$|more$)/.test(next?.lower ?? '');
}

/** Handles that open a post, and the hashtags and handles that trail it, are no part of its grammar. */
function trimmed(words: Word[]): Word[] {
  let [first, end] = [0, words.length];
  while (first < end && words[first].sign === '@') first++;
  while (end > first + 1 && words[end - 1].sign && words[end - 2].sign) end--;
  return words.slice(first, end);
}

function wordAt(written: string, start: number, attached: boolean): Word {
  const first = written[0];
  const sign = written.length > 1 && (first === '#' || first === '@') ? first : '';
  const bare = sign ? written.slice(1) : written;
  const text = bare.includes('’') ? bare.replace('’', "'") : bare;
  return { text, lower: text.toLowerCase(), start, stop: start + written.length, attached, sign };
}

/** A text's words, with null for each piece of furniture. */
function wordsOf(text: string): (Word | null)[] {
  const words: (Word | null)[] = [];
  let lastStop = -1;
  // `matchAll` would copy the expression for each text, which takes longer than the matching.
  for (let found; (found = TOKEN.exec(text));) {
    const isFurniture = found[1] !== undefined;
    words.push(isFurniture ? null : wordAt(found[0], found.index, found.index === lastStop));
    lastStop = TOKEN.lastIndex;
    if (text[lastStop] === ' ') TOKEN.lastIndex++;
  }
  return words;
}

/** Splits a post into sentences, leaving out "RT @name:" and links. */
export function sentencesOf(text: string): Sentence[] {
  const words = wordsOf(text);
  const runs: Word[][] = [[]];
  words.forEach((word, at) => {
    const run = runs[runs.length - 1];
    const ends =
      !word || SENTENCE_END.test(word.text) || partsHeadlines(word, words[at + 1] ?? undefined);
    if (!ends) run.push(word);
    if (ends || run.length >= LONGEST_SENTENCE) runs.push([]);
  });
  return runs
    .map(trimmed)
    .filter((run) => run.length > 0)
    .map((run) => new Sentence(run));
}
