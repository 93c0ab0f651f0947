import { find as findLinks } from 'linkifyjs';
import { findPhones } from './phones.ts';

/** A stretch of text that could lead to a person. */
export interface Identifier {
  kind: 'link' | 'email' | 'phone' | 'account' | 'name' | 'post' | 'degrees';
  start: number;
  end: number;
}

/** The query operators whose values are accounts. */
const OF_ACCOUNT = String.raw`\b(?:from|to|account|retweets_of):`;
const BETWEEN_DEGREES = String.raw`°?\s?[NS]?[,;/ ]+(?:lon\w*\W{1,2})?[-−]?`;
const DEGREES = String.raw`(?:1[0-8]\d|\d\d?)\.\d{3,}`;

/** Each pattern matches just the identifier. `hint` spares most texts the slower search. */
const PATTERNS: { kind: Identifier['kind']; hint: RegExp; pattern: RegExp }[] = [
  // A link that was cut short is no address to a link finder, but may still hold a name.
  {
    kind: 'link',
    hint: /:\/|\./,
    pattern: /(?:https?:\/|www\.|pic\.(?:twitter|x)\.com)[^\s"“”]*/gi,
  },
  {
    kind: 'link',
    hint: /url:|link:/,
    pattern: /(?<=\b(?:url|link):")[^"]+|(?<=\b(?:url|link):)[^\s")]+/g,
  },
  {
    kind: 'email',
    hint: /\w[@＠]/,
    pattern: /(?<![\w.+-])(?!rt@)[\w.+-]+[@＠][\w-]+(?:\.[\w-]+)+/gi,
  },
  {
    kind: 'account',
    hint: /[@＠]/,
    pattern: /(?<=[@＠])(?:\w+(?![\p{sc=Latin}\d_])|[\p{L}\p{N}_]+)/gu,
  },
  {
    kind: 'account',
    hint: new RegExp(OF_ACCOUNT),
    pattern: new RegExp(
      String.raw`(?<=${OF_ACCOUNT}"@?)[^"@]+|(?<=${OF_ACCOUNT})[\p{L}\p{N}_.-]+`,
      'gu',
    ),
  },
  { kind: 'post', hint: /id:/, pattern: /(?<=\bid:"?(?:[^\s")]+,)?)[^\s"),]+/g },
  { kind: 'post', hint: /\d{15}/, pattern: /(?<!\d\.?)\d{15,20}(?!\d)/g },
  {
    kind: 'degrees',
    hint: /\d\.\d{3}/,
    pattern: new RegExp(
      String.raw`(?<![\d.])${DEGREES}(?=${BETWEEN_DEGREES}${DEGREES})|(?<=${DEGREES}${BETWEEN_DEGREES})${DEGREES}`,
      'gi',
    ),
  },
];

/** Words that may be an address without "http", such as bit.ly/abc. */
const DOTTED_WORD = /(?<!\S)(?!https?:)\S*\w\.\p{L}{2}\S*/gu;

function findBareLinks(text: string): Identifier[] {
  return [...text.matchAll(DOTTED_WORD)].flatMap(({ 0: word, index }) =>
    findLinks(word).map(({ type, start, end }): Identifier => ({
      kind: type === 'email' ? 'email' : 'link',
      start: index + start,
      end: index + end,
    })),
  );
}

/** All that can be known as an identifier by its form. Stretches may overlap. */
export function findIdentifiers(text: string): Identifier[] {
  const found: Identifier[] = [];
  for (const { kind, hint, pattern } of PATTERNS) {
    if (!hint.test(text)) continue;
    for (let match; (match = pattern.exec(text));) {
      found.push({ kind, start: match.index, end: pattern.lastIndex });
    }
  }
  const phones = findPhones(text).map((span): Identifier => ({ kind: 'phone', ...span }));
  return [...found, ...findBareLinks(text), ...phones];
}
