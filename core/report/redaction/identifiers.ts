import { find as findLinks } from 'linkifyjs';

/** A stretch of text that could lead to a person. */
export interface Identifier {
  kind: 'link' | 'email' | 'phone' | 'account' | 'name' | 'post' | 'degrees';
  start: number;
  end: number;
}

/** Each pattern's group `it`, or else its whole match, is the identifier. */
const PATTERNS: [Identifier['kind'], RegExp][] = [
  // A link that was cut short is no address to a link finder, but may still hold a name.
  ['link', /(?:https?:\/|www\.|pic\.(?:twitter|x)\.com)[^\s"“”]*/dgi],
  ['email', /(?<![\w.+-])(?!rt@)[\w.+-]+[@＠][\w-]+(?:\.[\w-]+)+/dgi],
  ['account', /[@＠](?<it>[\p{L}\p{N}_]+)/dgu],
  // Terms of a query.
  ['account', /\b(?:from|to|author|account|mentions?|retweets?|rt):"@?(?<it>[^"]+)"/dgi],
  ['account', /\b(?:from|to|author|account|mentions?|retweets?):(?<it>[\p{L}\p{N}_.-]+)/dgiu],
  ['post', /\b(?:id|post|copies|copy|like|replies):"?(?<it>[^\s")]+)/dg],
  ['post', /(?<![\d.])\d{15,20}(?!\d)/dg],
  [
    'degrees',
    /(?<![\d.])\d{1,3}\.\d{3,}(?=°?\s?[NS]?[,;/ ]+(?:lon\w*\W{1,2})?[-−]?\d{1,3}\.\d{3})/dgi,
  ],
  ['degrees', /(?<=\d\.\d{3,}°?\s?[NS]?[,;/ ]+(?:lon\w*\W{1,2})?[-−]?)\d{1,3}\.\d{3,}/dgi],
  ['phone', /\b1[-. ]?8\d\d[-. ](?:[A-Z\d][-. ]?){6,9}[A-Z\d]\b/dg],
];

/** Digits in groups, as in +63 (2) 911-1406. */
const DIGIT_GROUPS = /(?<!\d[.,:]?)(?:\+ ?|\()?\d(?:(?:\) ?|[ .–-]| ?\(| - )?\d){6,}/g;
const LEAST_PHONE_DIGITS = 7;
/** Dates, spans of years, decimals, and round or grouped amounts. */
const NOT_A_PHONE = new RegExp(
  `^\\(?(?:${[
    String.raw`\d{4}[.-]\d\d?[.-]\d\d?(?: \d\d)?`,
    String.raw`\d\d?[.-]\d\d?[.-]\d{4}(?: \d\d?)?`,
    String.raw`(?:19|20)\d\d ?[–-] ?(?:19|20)\d\d`,
    String.raw`\d{1,3}\.\d+(?: ?[–(-] ?\d{1,3}\.\d+)*`,
    String.raw`[1-9]\d{0,2}[ .]?\d{0,2}0[ .]?000(?:[ .]?000)?`,
  ].join('|')})$`,
);

function findPhones(text: string): Identifier[] {
  return [...text.matchAll(DIGIT_GROUPS)]
    .filter(([digits]) => digits.replace(/\D/g, '').length >= LEAST_PHONE_DIGITS)
    .filter(([digits]) => !NOT_A_PHONE.test(digits))
    .map(({ 0: digits, index }) => ({ kind: 'phone', start: index, end: index + digits.length }));
}

/** Addresses without "http", such as bit.ly/abc. The search is slow, so most texts skip it. */
function findBareLinks(text: string): Identifier[] {
  if (!/(?<![\w/.])[\w.-]*\w\.\p{L}{2}/u.test(text)) return [];
  return findLinks(text).map(({ type, start, end }) => ({
    kind: type === 'email' ? 'email' : 'link',
    start,
    end,
  }));
}

/** All that can be known as an identifier by its form. Stretches may overlap. */
export function findIdentifiers(text: string): Identifier[] {
  const found: Identifier[] = [];
  for (const [kind, pattern] of PATTERNS) {
    for (let match; (match = pattern.exec(text));) {
      const indices = match.indices as RegExpIndicesArray;
      const [start, end] = indices.groups?.it ?? indices[0]!;
      found.push({ kind, start, end });
    }
  }
  return [...found, ...findBareLinks(text), ...findPhones(text)];
}
