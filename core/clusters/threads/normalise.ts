// Relevancer, section 3.1.

export const USER_PLACEHOLDER = 'usrusrusr';
export const LINK_PLACEHOLDER = 'urlurlurl';

/** Phrases that programs add to the start or end of a post. `*` is any one word and `@` any name. */
export const DEFAULT_BOILERPLATE = [
  'RT @',
  'MT @',
  'via @',
  'live updates',
  'breaking news',
  'breaking',
  'just in',
  'read more',
  'I posted * photos on Facebook in the album',
  'I posted a new photo to Facebook',
  'I liked a @ video',
  'I added a video to a @ playlist',
];

const LINK = /(?:https?:|www\.|pic\.(?:twitter|x)\.com\/)\S*/giu;
const USER = /(?<![\p{L}\p{N}])@\w+/gu;
const CUT_OFF_WORD = /(?<!\S)\S+(?:…|\.\.\.)(?!\S)/gu;
const PUNCTUATION = /[^\p{L}\p{M}\p{N}\p{Extended_Pictographic}]/gu;

/** A post's pieces between spaces, and the form in which each is compared. */
interface Piece {
  written: string;
  bare: string;
}

function piecesOf(text: string): Piece[] {
  return text
    .toLowerCase()
    .split(/\s+/)
    .map((written) => ({ written, bare: written.replace(PUNCTUATION, '') }))
    .filter(({ bare }) => bare !== '');
}

const ANY_WORD = '*';

function phraseOf(pattern: string): string[] {
  return pattern.split(/\s+/).flatMap((word) => {
    if (word === ANY_WORD) return word;
    return word[0] === '@' ? USER_PLACEHOLDER : piecesOf(word).map(({ bare }) => bare);
  });
}

function standsAt(pieces: Piece[], start: number, phrase: string[]): boolean {
  if (start < 0 || start + phrase.length > pieces.length) return false;
  return phrase.every((word, index) => word === ANY_WORD || word === pieces[start + index].bare);
}

/** Takes phrases off both ends until none is left. Links that follow a phrase do not hide it. */
function stripBoilerplate(pieces: Piece[], phrases: string[][]): void {
  for (let before = Infinity; pieces.length < before;) {
    before = pieces.length;
    for (const phrase of phrases) {
      if (standsAt(pieces, 0, phrase)) pieces.splice(0, phrase.length);
      const end = pieces.findLastIndex(({ bare }) => bare !== LINK_PLACEHOLDER) + 1;
      const start = end - phrase.length;
      if (standsAt(pieces, start, phrase)) pieces.splice(start, phrase.length);
    }
  }
}

/** Puts placeholders for names and links, and drops boilerplate, cut-off words and repeated tokens. */
export function normaliser(boilerplate: readonly string[]): (text: string) => string {
  const phrases = boilerplate.map(phraseOf).filter((phrase) => phrase.length > 0);
  return (text) => {
    const pieces = piecesOf(
      text
        .replace(LINK, ` ${LINK_PLACEHOLDER} `)
        .replace(USER, ` ${USER_PLACEHOLDER} `)
        .replace(CUT_OFF_WORD, ''),
    );
    stripBoilerplate(pieces, phrases);
    return pieces
      .filter(({ bare }, index) => index === 0 || bare !== pieces[index - 1].bare)
      .map(({ written }) => written)
      .join(' ');
  };
}
