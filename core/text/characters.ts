/** The part that a character plays in a token. Everything from `letter` up continues a word. */
export const Role = {
  unknown: 0,
  separator: 1,
  emoji: 2,
  /** From a script written without spaces: each character is a token, and a word is a phrase. */
  unspaced: 3,
  letter: 4,
  capital: 5,
  digit: 6,
  /** Does not show, and does not end a word: joiners, soft hyphens, variation selectors. */
  invisible: 7,
} as const;

const UNSPACED =
  /[\p{scx=Han}\p{scx=Hiragana}\p{scx=Katakana}\p{sc=Hangul}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}]/u;
const ZERO_WIDTH_SPACE = '\u200b';

const roles = new Uint8Array(0x110000);
/** Each code point's plain lower-case form. Filled by `roleOf`. */
export const folded = new Uint32Array(0x110000);

function classify(character: string): number {
  if (character === ZERO_WIDTH_SPACE) return Role.separator;
  if (/\p{Default_Ignorable_Code_Point}/u.test(character)) return Role.invisible;
  if (/[0-9]/.test(character)) return Role.digit;
  if (/\p{Extended_Pictographic}/u.test(character)) return Role.emoji;
  if (!/[\p{L}\p{M}\p{Nd}_]/u.test(character)) return Role.separator;
  if (UNSPACED.test(character)) return Role.unspaced;
  return /\p{Lu}/u.test(character) ? Role.capital : Role.letter;
}

function learn(code: number): number {
  const written = String.fromCodePoint(code);
  // Full-width and styled letters count as the plain ones.
  const normal = written.normalize('NFKC');
  const plain = [...normal].length === 1 ? normal : written;
  folded[code] = plain.toLowerCase().codePointAt(0) ?? code;
  return (roles[code] = classify(plain));
}

export function roleOf(code: number): number {
  return roles[code] || learn(code);
}
