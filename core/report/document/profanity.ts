import { englishDataset, englishRecommendedTransformers, RegExpMatcher } from 'obscenity';

/** Words with a plain meaning that a report may need, and names that hold a rude word. */
const INNOCENT = [
  'sex',
  'rape',
  'fukushima',
  'fukuoka',
  'cockburn',
  'cockatoo',
  'dickson',
  'dickinson',
  'shitake',
  'penistone',
  'negros',
];

const { blacklistedTerms, whitelistedTerms = [] } = englishDataset.build();
const matcher = new RegExpMatcher({
  blacklistedTerms,
  whitelistedTerms: [...whitelistedTerms, ...INNOCENT],
  ...englishRecommendedTransformers,
});

/** Leaves the first letter of each profanity or slur in English, and stars out the rest. */
export function maskProfanity(text: string): string {
  let masked = text;
  for (const { startIndex, endIndex } of matcher.getAllMatches(text)) {
    // The matcher reads digits as letters, and so finds rude words in figures.
    if (!/\p{L}/u.test(text[startIndex]) && !/\p{L}/u.test(text[endIndex])) continue;
    const stars = '*'.repeat(endIndex - startIndex);
    masked = masked.slice(0, startIndex + 1) + stars + masked.slice(endIndex + 1);
  }
  return masked;
}
