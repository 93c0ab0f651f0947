import { sum } from 'd3-array';
import { formatNumber, formatPercent, formatTime } from '../format.ts';

export interface LanguageShare {
  code: string;
  name: string;
  /** Of the sampled posts whose language could be told. */
  share: number;
}

/** What is known of how one source was collected. */
export interface Collection {
  /** The posts that it holds. */
  kept: number;
  collector: string | null;
  /** The collector's keywords, or the query that the analyst recorded for the source. */
  keywords: string[];
  /** How many posts the collector gathered in all. */
  total: number | null;
}

/** How many of the posts in play have each field, and when they were made. */
export interface Census {
  posts: number;
  /** With a time of day, and with a date alone. The rest are undated. */
  timed: number;
  dateOnly: number;
  first: number | null;
  last: number | null;
  withAuthor: number;
  authors: number;
  retweets: number;
  replies: number;
  located: number;
  cut: number;
  /** The busiest clock hour. */
  peak: { start: number; posts: number } | null;
}

/** "2.3 an hour", or by the minute or the day where that reads better. */
export function describeRate(postsPerHour: number): string {
  const rounded = (rate: number): string => formatNumber(Number(rate.toPrecision(2)));
  if (postsPerHour < 1) return `${rounded(24 * postsPerHour)} a day`;
  if (postsPerHour < 1000) return `${rounded(postsPerHour)} an hour`;
  return `${rounded(postsPerHour / 60)} a minute`;
}

/** "English 80%, Tagalog 15%". */
export function describeLanguages(languages: LanguageShare[]): string {
  return languages.map(({ name, share }) => `${name} ${formatPercent(share)}`).join(', ');
}

/** Who gathered how many posts with which keywords, as far as is known. */
export function describeCollections(collections: Collection[], mostKeywords = Infinity): string {
  const collectors = [...new Set(collections.flatMap(({ collector }) => collector ?? []))];
  const keywords = [...new Set(collections.flatMap((collection) => collection.keywords))];
  const total = sum(collections, (collection) => collection.total);
  const unnamed = keywords.length - mostKeywords;
  const named = `${keywords.slice(0, mostKeywords).join(', ')}${unnamed > 0 ? ` and ${unnamed} more` : ''}`;
  const sentences = [
    collectors.length > 0 && `Collected by ${collectors.join(', ')}.`,
    total > 0 && `The collector found ${formatNumber(total)} posts in all.`,
    keywords.length > 0 && `Keywords: ${named}.`,
  ];
  return sentences.filter(Boolean).join(' ');
}

/** From the first post to the last. The caller names the zone. */
export function describeSpan({ first, last, timed }: Census, zone: string): string {
  if (first === null || last === null) return 'Undated';
  if (timed > 0) return `${formatTime(first, zone)} to ${formatTime(last, zone)}`;
  return `${formatTime(first, 'UTC', 'day')} to ${formatTime(last, 'UTC', 'day')}`;
}
