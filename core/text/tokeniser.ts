import { folded, Role, roleOf } from './characters.ts';
import { linkAround } from './links.ts';
import { HASH_SEED, hashOf, hashStep, Vocabulary } from './vocabulary.ts';
import { FIRST_MARK_ID, LINK_ID, MARKS, RT_ID } from './words.ts';

/** Stored in each case. Raise it when the same text would give other tokens. */
export const TOKENISER_VERSION = 1;

/** A longer run of letters is known by its first characters. */
const LONGEST_TOKEN = 100;
/** A post with this many capitals, and more capitals than small letters, is shouting. */
const SHOUTED_CAPITALS = 8;

const HASH = 0x23;
const AT = 0x40;
const APOSTROPHE = 0x27;
const CURLY_APOSTROPHE = 0x2019;
const FULL_STOP = 0x2e;
const COMMA = 0x2c;
const COLON = 0x3a;
const SPACE = 0x20;

/** The lower-case form of each ASCII letter, digit and underscore; 0 for all else. */
const PLAIN_ASCII = new Uint8Array(0x10000);
/** 1 for a capital, -1 for a small letter. */
const LOUDNESS = new Int8Array(0x80);
for (let code = 0; code < 0x80; code++) {
  const role = roleOf(code);
  if (role >= Role.letter) PLAIN_ASCII[code] = folded[code];
  LOUDNESS[code] = Number(role === Role.capital) - Number(role === Role.letter);
}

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
  private text = '';
  /** The text as UTF-16, which is far quicker to index than a string, and a closing 0. */
  private bytes = Buffer.alloc(0);
  private units = new Uint16Array(0);
  /** The token being read. */
  private codes = new Uint32Array(0);
  private keyLow = 0;
  private keyHigh = 0;
  /** Capitals less small letters, in the text so far. */
  private loudness = 0;

  constructor(
    readonly vocabulary = new Vocabulary(),
    private readonly listener?: TokenListener,
  ) {}

  add(text: string): void {
    this.load(text);
    const { units } = this;
    let marks = 0;
    for (let at = 0, end = text.length; at < end;) {
      const unit = units[at];
      if (unit === SPACE) {
        at++;
        continue;
      }
      if (PLAIN_ASCII[unit] !== 0) {
        at = this.readWord(at, at, 0);
        continue;
      }
      const code = unit < 0xd800 ? unit : (text.codePointAt(at) as number);
      const role = roleOf(code);
      const plain = folded[code];
      const next = at + (code > 0xffff ? 2 : 1);
      if (role === Role.invisible) {
        at = next;
      } else if (role >= Role.letter) {
        at = this.readWord(at, at, 0);
      } else if (role !== Role.separator) {
        this.codes[0] = plain;
        this.emit(1, hashStep(HASH_SEED, plain), at, next);
        at = next;
      } else if ((plain === HASH || plain === AT) && startsName(text, at, plain)) {
        at = this.readWord(at, next, plain);
      } else {
        if (plain <= 0xffff) marks |= MARK_OF_CODE[plain];
        if (plain === FULL_STOP && units[next] === FULL_STOP) marks |= ELLIPSIS;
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

  private load(text: string): void {
    if (text.length + 2 > this.units.length) {
      this.units = new Uint16Array(2 * (text.length + 2));
      this.bytes = Buffer.from(this.units.buffer);
      this.codes = new Uint32Array(this.units.length);
    }
    const most = this.size + 2 * text.length + MARKS.length;
    if (most > this.values.length) {
      const larger = new Uint32Array(2 * most);
      larger.set(this.values);
      this.values = larger;
    }
    this.text = text;
    this.bytes.write(text, 'utf16le');
    this.units[text.length] = 0;
    this.keyLow = this.keyHigh = this.loudness = 0;
  }

  /** Reads a word, or with a `sign` a hashtag or mention. Returns where to go on from. */
  private readWord(start: number, body: number, sign: number): number {
    const { codes, units } = this;
    let length = 0;
    let hash = HASH_SEED;
    if (sign !== 0) hash = hashStep(hash, (codes[length++] = sign));
    let at = body;
    let loudness = 0;
    let hasUnspaced = false;
    for (;;) {
      let unit = units[at];
      for (let plain; (plain = PLAIN_ASCII[unit]) !== 0; unit = units[++at]) {
        hash = hashStep(hash, (codes[length++] = plain));
        loudness += LOUDNESS[unit];
      }
      if (unit <= SPACE) break;
      if (unit === COLON || unit === FULL_STOP) {
        const link = linkAround(this.text, body, at);
        if (link) return this.emitLink(link, start, length - (at - link.start));
      }
      const code = unit < 0xd800 ? unit : (this.text.codePointAt(at) as number);
      const role = roleOf(code);
      const plain = code === CURLY_APOSTROPHE ? APOSTROPHE : folded[code];
      if (sign === AT) break;
      if (role === Role.unspaced && sign === HASH) hasUnspaced = true;
      else if (role < Role.letter && (sign !== 0 || !joins(plain, units, at))) break;
      if (role !== Role.invisible) hash = hashStep(hash, (codes[length++] = plain));
      loudness += Number(role === Role.capital) - Number(role === Role.letter);
      at += code > 0xffff ? 2 : 1;
    }
    this.loudness += loudness;
    this.emit(length, hash, start, at);
    // Such a hashtag is read again as plain text, so that a search finds the words inside it.
    return hasUnspaced ? body : at;
  }

  /** A link may be typed straight after a word, whose `length` characters are in `codes`. */
  private emitLink(link: { start: number; end: number }, start: number, length: number): number {
    const isBareSign = length === 1 && (this.codes[0] === HASH || this.codes[0] === AT);
    if (length > 0 && !isBareSign)
      this.emit(length, hashOf(this.codes, 0, length), start, link.start);
    this.values[this.size++] = LINK_ID;
    this.listener?.(LINK_ID, link.start, link.end);
    return link.end;
  }

  private emit(length: number, hash: number, start: number, end: number): void {
    const { codes } = this;
    const id =
      length > LONGEST_TOKEN
        ? this.vocabulary.idOf(codes, LONGEST_TOKEN, hashOf(codes, 0, LONGEST_TOKEN))
        : this.vocabulary.idOf(codes, length, hash);
    this.values[this.size++] = id;
    this.listener?.(id, start, end);
    if (id === RT_ID || codes[0] === AT) return;
    const word = codes[0] === HASH ? hashOf(codes, 1, length) : hash;
    this.keyLow = hashStep(this.keyLow ^ (this.keyLow >>> 13), word);
    this.keyHigh = Math.imul(((this.keyHigh ^ (this.keyHigh >>> 15)) + word) | 0, 0x9e3779b1 | 0);
  }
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
function joins(mark: number, units: Uint16Array, at: number): boolean {
  const isNumeric = mark === FULL_STOP || mark === COMMA || mark === COLON;
  if (!isNumeric && mark !== APOSTROPHE) return false;
  const following = roleOf(units[at + 1]);
  if (isNumeric) return roleOf(units[at - 1]) === Role.digit && following === Role.digit;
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
