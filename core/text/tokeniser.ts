import { folded, Role, roleOf } from './characters.ts';
import { HASH_SEED, hashStep, Vocabulary } from './vocabulary.ts';
import { FIRST_MARK_ID, LINK_ID, MARKS, RT_ID } from './words.ts';

/** Stored in each case. Raise it when the same text would give other tokens. */
export const TOKENISER_VERSION = 1;

/** A longer run of letters is known by its first characters. */
const LONGEST_TOKEN = 100;
/** A post with this many capitals, and more capitals than small letters, is shouting. */
const SHOUTED_CAPITALS = 8;

const [HASH, AT, APOSTROPHE, FULL_STOP, COMMA, COLON, SMALL_H, SMALL_W, SMALL_P] = Array.from(
  "#@'.,:hwp",
  (character) => character.charCodeAt(0),
);
const CURLY_APOSTROPHE = 0x2019;
const LINK_PATTERN = /(?:https?:|www\.(?=\w)|pic\.(?:twitter|x)\.com\/)[!#-;=?-~]*/iy;

const markBit = (mark: (typeof MARKS)[number]): number => 1 << MARKS.indexOf(mark);
const MARK_OF_CODE = new Uint8Array(0x10000);
for (const [characters, mark] of [
  ['?¿؟', '<question>'],
  ['!¡', '<exclamation>'],
  [':', '<colon>'],
  ['"“”«»', '<quote>'],
  ['…', '<ellipsis>'],
  ['$£€¥₹', '<money>'],
] as const) {
  for (const character of characters) MARK_OF_CODE[character.charCodeAt(0)] = markBit(mark);
}
const ELLIPSIS = markBit('<ellipsis>');
const CAPITALS = markBit('<capitals>');

/** Token ids of many texts: text `i` is `values[offsets[i]..offsets[i + 1])`. */
export interface TokenLists {
  offsets: Uint32Array;
  values: Uint32Array;
}

/** Told where in the text each token stands, in UTF-16 units. Marks have no place. */
export type TokenListener = (id: number, start: number, end: number) => void;

/** Turns texts into token ids in one pass over their characters. See words.ts for the tokens. */
export class Tokeniser {
  /**
   * A 53-bit hash of the last text without its links, mentions, "RT", case and punctuation. Copies
   * of a post share it.
   */
  copyKey = 0;

  private values = new Uint32Array(1 << 10);
  private size = 0;
  private offsets = [0];
  private readonly codes = new Uint32Array(LONGEST_TOKEN);
  private keyLow = 0;
  private keyHigh = 0;
  /** Capitals less small letters, in the text so far. */
  private loudness = 0;

  constructor(
    readonly vocabulary = new Vocabulary(),
    private readonly listener?: TokenListener,
  ) {}

  add(text: string): void {
    this.reserve(2 * text.length + MARKS.length);
    this.keyLow = this.keyHigh = this.loudness = 0;
    let marks = 0;
    for (let at = 0; at < text.length;) {
      const code = text.codePointAt(at) as number;
      const role = roleOf(code);
      const plain = folded[code];
      const next = at + (code > 0xffff ? 2 : 1);
      if (role === Role.invisible) {
        at = next;
      } else if (role >= Role.letter) {
        at = this.readLink(text, at, plain) || this.readWord(text, at, at, 0);
      } else if (role !== Role.separator) {
        this.codes[0] = plain;
        this.emit(1, hashStep(HASH_SEED, plain), at, next);
        at = next;
      } else if ((plain === HASH || plain === AT) && startsName(text, at, plain)) {
        at = this.readWord(text, at, next, plain);
      } else {
        if (plain <= 0xffff) marks |= MARK_OF_CODE[plain];
        if (plain === FULL_STOP && text.charCodeAt(next) === FULL_STOP) marks |= ELLIPSIS;
        at = next;
      }
    }
    if (this.loudness >= SHOUTED_CAPITALS) marks |= CAPITALS;
    for (let mark = 0; marks >> mark !== 0; mark++) {
      if ((marks >> mark) & 1) this.values[this.size++] = FIRST_MARK_ID + mark;
    }
    this.offsets.push(this.size);
    this.copyKey = (this.keyHigh >>> 11) * 2 ** 32 + (this.keyLow >>> 0);
  }

  /** The tokens of the texts added since the last call. */
  take(): TokenLists {
    const lists = {
      offsets: Uint32Array.from(this.offsets),
      values: this.values.slice(0, this.size),
    };
    this.offsets = [0];
    this.size = 0;
    return lists;
  }

  /** Returns the end of the link at `start`, or 0 if there is none. */
  private readLink(text: string, start: number, first: number): number {
    if (first !== SMALL_H && first !== SMALL_W && first !== SMALL_P) return 0;
    const end = linkEnd(text, start);
    if (end === 0) return 0;
    this.values[this.size++] = LINK_ID;
    this.listener?.(LINK_ID, start, end);
    return end;
  }

  /** Reads a word, or with a `sign` a hashtag or mention. Returns where to go on from. */
  private readWord(text: string, start: number, body: number, sign: number): number {
    const { codes } = this;
    let length = 0;
    let hash = HASH_SEED;
    if (sign !== 0) hash = hashStep(hash, (codes[length++] = sign));
    let at = body;
    let previous: number = Role.separator;
    let hasUnspaced = false;
    while (at < text.length) {
      const code = text.codePointAt(at) as number;
      const role = roleOf(code);
      let plain = folded[code];
      if (sign === AT && code > 0x7f) break;
      if (role === Role.letter) {
        if (plain === SMALL_H && at > body && linkEnd(text, at) !== 0) break;
        this.loudness--;
      } else if (role === Role.capital) {
        this.loudness++;
      } else if (role === Role.unspaced && sign === HASH) {
        hasUnspaced = true;
      } else if (role < Role.letter) {
        if (plain === CURLY_APOSTROPHE) plain = APOSTROPHE;
        if (sign !== 0 || !joins(plain, previous, text, at + 1)) break;
      }
      if (role !== Role.invisible && length < LONGEST_TOKEN) {
        hash = hashStep(hash, (codes[length++] = plain));
      }
      previous = role;
      at += code > 0xffff ? 2 : 1;
    }
    this.emit(length, hash, start, at);
    // Such a hashtag is read again as plain text, so that a search finds the words inside it.
    return hasUnspaced ? body : at;
  }

  private emit(length: number, hash: number, start: number, end: number): void {
    const id = this.vocabulary.idOf(this.codes, length, hash);
    this.values[this.size++] = id;
    this.listener?.(id, start, end);
    if (id === RT_ID || this.codes[0] === AT) return;
    const word = this.codes[0] === HASH ? this.hashWithoutSign(length) : hash;
    this.keyLow = hashStep(this.keyLow ^ (this.keyLow >>> 13), word);
    this.keyHigh = Math.imul((this.keyHigh ^ (this.keyHigh >>> 15)) + word, 0x9e3779b1);
  }

  private hashWithoutSign(length: number): number {
    let hash = HASH_SEED;
    for (let i = 1; i < length; i++) hash = hashStep(hash, this.codes[i]);
    return hash;
  }

  private reserve(more: number): void {
    if (this.size + more <= this.values.length) return;
    const larger = new Uint32Array(2 * (this.size + more));
    larger.set(this.values);
    this.values = larger;
  }
}

function linkEnd(text: string, start: number): number {
  // The second and third letters rule out nearly every word without running the pattern.
  const second = text.charCodeAt(start + 1) | 0x20;
  const third = text.charCodeAt(start + 2) | 0x20;
  if (second !== third && !(second === 0x69 && third === 0x63)) return 0;
  LINK_PATTERN.lastIndex = start;
  return LINK_PATTERN.test(text) ? LINK_PATTERN.lastIndex : 0;
}

/** Whether the # or @ at `at` opens a hashtag or a mention, and is not part of an e-mail address. */
function startsName(text: string, at: number, sign: number): boolean {
  const next = text.codePointAt(at + 1) ?? 0;
  const role = roleOf(next);
  if (sign === HASH) return role >= Role.unspaced && role !== Role.invisible;
  if (role < Role.letter || next > 0x7f) return false;
  const before = at > 0 ? text.charCodeAt(at - 1) : 0;
  if (before > 0x7f || roleOf(before) < Role.letter) return true;
  return /(?:^|\W)rt$/i.test(text.slice(Math.max(0, at - 3), at));
}

/** Whether a punctuation mark stays inside a word: don't, 6.1, 1,200, 14:32. */
function joins(mark: number, previous: number, text: string, next: number): boolean {
  const isNumeric = mark === FULL_STOP || mark === COMMA || mark === COLON;
  if (!isNumeric && mark !== APOSTROPHE) return false;
  const following = roleOf(text.codePointAt(next) ?? 0);
  if (isNumeric) return previous === Role.digit && following === Role.digit;
  return following === Role.letter || following === Role.capital;
}

export interface TokenSpan {
  word: string;
  start: number;
  end: number;
}

/** The tokens of one text with their places, without marks: for queries and highlighting. */
export function tokenSpans(text: string): TokenSpan[] {
  const spans: TokenSpan[] = [];
  const vocabulary = new Vocabulary();
  new Tokeniser(vocabulary, (id, start, end) => {
    spans.push({ word: vocabulary.words[id], start, end });
  }).add(text);
  return spans;
}
