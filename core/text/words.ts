/**
 * What a token can be. Tokens are lower-case strings: `fire`, `6.1`, `#nswfires`, `@nswrfs`, one
 * emoji, `<link>`, or a mark of style such as `<question>`.
 */
export const Kind = {
  word: 0,
  number: 1,
  hashtag: 2,
  mention: 3,
  emoji: 4,
  link: 5,
  mark: 6,
} as const;
export type Kind = (typeof Kind)[keyof typeof Kind];

/** Every link is this one token. */
export const LINK = '<link>';

/**
 * Marks of style. They follow a post's other tokens, once each, so that classifiers see punctuation
 * and phrases are not broken by it.
 */
export const MARKS = [
  '<question>',
  '<exclamation>',
  '<colon>',
  '<quote>',
  '<ellipsis>',
  '<money>',
  '<capitals>',
] as const;

export function markBit(mark: (typeof MARKS)[number]): number {
  return 1 << MARKS.indexOf(mark);
}

/** Every vocabulary starts with these, so their ids are the same in every case. */
export const FIXED_WORDS: readonly string[] = [LINK, 'rt', ...MARKS];
export const LINK_ID = 0;
export const RT_ID = 1;
export const FIRST_MARK_ID = 2;

export function kindOf(word: string): Kind {
  const first = word.charCodeAt(0);
  if (first >= 0x61 && first <= 0x7a) return Kind.word;
  if (word[0] === '#') return Kind.hashtag;
  if (word[0] === '@') return Kind.mention;
  if (word[0] === '<') return word === LINK ? Kind.link : Kind.mark;
  if (/^[\d.,:]+$/.test(word)) return Kind.number;
  return /^[\p{L}\p{N}\p{M}_]/u.test(word) ? Kind.word : Kind.emoji;
}
