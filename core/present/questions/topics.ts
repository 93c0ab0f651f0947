import type { ChartSpec } from '../chart.ts';
import { DAY, formatDuration, formatTime, HOUR } from '../format.ts';

/** A named query. */
export interface Topic {
  name: string;
  query: string;
}

export interface TopicFigures extends Topic {
  posts: number;
  /** Of all the posts in play. */
  share: number;
  /** Its dated posts in each bin. */
  counts: number[];
  /** The start of its busiest bin. */
  peak: number | null;
  /** Why its query can no longer be run, as when it names a label that has gone. */
  problem?: string;
}

/** Topics side by side. Bin `i` starts at `start + i * width`. */
export interface TopicComparison {
  /** The analyst has named none, so these are the usual ones. */
  isUsual: boolean;
  start: number;
  width: number;
  all: number[];
  topics: TopicFigures[];
}

export type TopicMeasure = 'count' | 'share';

/** A share of fewer posts than this is noise. */
const LEAST_POSTS_FOR_SHARE = 10;

export function topicChart(comparison: TopicComparison, measure: TopicMeasure): ChartSpec {
  const { start, width, all, topics } = comparison;
  const starts = all.map((_, bin) => start + bin * width);
  const unit = { [HOUR]: 'hour', [DAY]: 'day' }[width] ?? formatDuration(width);
  const shareAt = (posts: number, bin: number): number | null =>
    all[bin] < LEAST_POSTS_FOR_SHARE ? null : posts / all[bin];
  return {
    title: measure === 'count' ? 'Topics by number of posts' : 'Topics by share of all posts',
    x: { title: 'Time', kind: 'time' },
    y:
      measure === 'count'
        ? { title: `Posts per ${unit}` }
        : { title: `Share of posts per ${unit}`, kind: 'percent' },
    series: topics.map(({ name, query, counts }) => ({
      name,
      mark: 'line',
      x: starts,
      y: measure === 'count' ? counts : counts.map(shareAt),
      posts: starts.map((from) => ({ query, from, to: from + width })),
    })),
  };
}

/** A topic's busiest bin, as in "17 Oct 2013" or "17 Oct 2013, 04:00 to 06:00". */
export function describePeak(
  { peak }: TopicFigures,
  { width }: TopicComparison,
  zone: string,
): string {
  if (peak === null) return '';
  if (width < DAY) return `${formatTime(peak, zone)} to ${formatTime(peak + width, zone, 'clock')}`;
  // By noon, since summer time moves a bin's edges an hour from midnight.
  const noons = [peak + DAY / 2, peak + width - DAY / 2];
  return [...new Set(noons.map((noon) => formatTime(noon, zone, 'day')))].join(' to ');
}
