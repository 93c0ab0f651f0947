import { term } from './query.ts';

/** Made when first needed, as that takes a tenth of the time that a command needs to start. */
let languageNames: Intl.DisplayNames | undefined;

function languageName(code: string): string {
  if (code === 'und') return 'Undetermined';
  languageNames ??= new Intl.DisplayNames('en', { type: 'language' });
  return /^[a-z]{2,3}$/.test(code) ? (languageNames.of(code) ?? code) : code;
}

interface Facet {
  title: string;
  /** A value as the analyst reads it. */
  name: (value: string) => string;
  /** The query for the posts behind a value. */
  query: (value: string) => string;
}

export const FACETS = {
  authors: {
    title: 'Authors',
    name: (value) => `@${value}`,
    query: (value) => term('from', value),
  },
  retweeted: {
    title: 'Retweeted accounts',
    name: (value) => `@${value}`,
    query: (value) => term('retweets_of', value),
  },
  hashtags: { title: 'Hashtags', name: (value) => value, query: (value) => value },
  links: {
    title: 'Links',
    name: (value) => value.replace(/^https?:\/\/(www\.)?/, ''),
    query: (value) => term('link', value),
  },
  languages: { title: 'Languages', name: languageName, query: (value) => term('lang', value) },
} satisfies Record<string, Facet>;

export type FacetName = keyof typeof FACETS;
