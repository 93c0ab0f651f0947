import { folded, Role, roleOf } from './characters.ts';
import { linkAround } from './links.ts';
import { HASH_SEED, hashOf, hashStep, type Vocabulary } from './vocabulary.ts';
import { LINK_ID, markBit, RT_ID } from './words.ts';

/** A longer run of letters is known by its first characters. */
const LONGEST_TOKEN = 100;

const HASH = 0x23;
const AT = 0x40;
const APOSTROPHE = 0x27;
const CURLY_APOSTROPHE = 0x2019;
const FULL_STOP = 0x2e;
const COMMA = 0x2c;
const COLON = 0x3a;
/** This and all below it are blanks, which no token spans. */
export const SPACE = 0x20;

/** The lower-case form of each ASCII letter, digit and underscore; 0 for all else. */
const PLAIN_ASCII = new Uint8Array(0x10000);
/** 1 for a capital, -1 for a small letter. */
const LOUDNESS = new Int8Array(0x80);
for (let code = 0; code < 0x80; code++) {
  const role = roleOf(code);
  if (role >= Role.letter) PLAIN_ASCII[code] = folded[code];
  LOUDNESS[code] = Number(role === Role.capital) - Number(role === Role.letter);
}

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

/** `hash` is the token's part in the key that copies share. Links, mentions and "RT" have none. */
type OnToken = (id: number, hash: number | undefined, start: number, end: number) => void;

/** Finds the tokens in each run of characters between blanks. See words.ts for the tokens. */
export class RunReader {
  /** Of the last run: the bits of its marks, and its capitals less its small letters. */
  marks = 0;
  loudness = 0;

  private text = '';
  /** The text as UTF-16, which is far quicker to index than a string, and a closing 0. */
  private bytes = Buffer.alloc(0);
  private units = new Uint16Array(0);
  /** The token being read. */
  private codes = new Uint32Array(0);

  constructor(
    private readonly vocabulary: Vocabulary,
    private readonly onToken: OnToken,
  ) {}

  load(text: string): void {
    if (text.length + 2 > this.units.length) {
      this.units = new Uint16Array(2 * (text.length + 2));
      this.bytes = Buffer.from(this.units.buffer);
      this.codes = new Uint32Array(this.units.length);
    }
    this.text = text;
    this.bytes.write(text, 'utf16le');
    this.units[text.length] = 0;
  }

  /** Reads from `at` up to the next blank, and returns where that is. */
  read(at: number): number {
    const { text, units } = this;
    this.marks = this.loudness = 0;
    for (let unit; (unit = units[at]) > SPACE;) {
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
        if (plain <= 0xffff) this.marks |= MARK_OF_CODE[plain];
        if (plain === FULL_STOP && units[next] === FULL_STOP) this.marks |= ELLIPSIS;
        at = next;
      }
    }
    return at;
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
    this.onToken(LINK_ID, undefined, link.start, link.end);
    return link.end;
  }

  private emit(length: number, hash: number, start: number, end: number): void {
    const { codes } = this;
    const id =
      length > LONGEST_TOKEN
        ? this.vocabulary.idOf(codes, LONGEST_TOKEN, hashOf(codes, 0, LONGEST_TOKEN))
        : this.vocabulary.idOf(codes, length, hash);
    if (id === RT_ID || codes[0] === AT) this.onToken(id, undefined, start, end);
    else this.onToken(id, codes[0] === HASH ? hashOf(codes, 1, length) : hash, start, end);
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
