import type { TopicComparison, TopicFigures } from '../../questions/topics/compare.ts';
import type { ChartSpec } from '../chart.ts';
import { DAY, formatDuration, formatTime } from '../format.ts';

export type TopicMeasure = 'count' | 'share';

/** A share of fewer posts than this is noise. */
const LEAST_POSTS_FOR_SHARE = 10;

export function topicChart(comparison: TopicComparison, measure: TopicMeasure): ChartSpec {
  const { start, width, all, topics } = comparison;
  const starts = all.map((_, bin) => start + bin * width);
  const unit = formatDuration(width);
  const shareAt = (posts: number, bin: number): number | null =>
    all[bin] < LEAST_POSTS_FOR_SHARE ? null : posts / all[bin];
  return {
    title: measure === 'count' ? 'Topics by number of posts' : 'Topics by share of all posts',
    x: { title: 'Time', kind: 'time' },
    y:
      measure === 'count'
        ? { title: `Posts in ${unit}` }
        : { title: `Share of the posts in ${unit}`, kind: 'percent' },
    series: topics.map(({ name, query, counts }) => ({
      name,
      mark: 'line',
      x: starts,
      y: measure === 'count' ? counts : counts.map(shareAt),
      posts: starts.map((from) => ({ query, from, to: from + width })),
    })),
  };
}

/** A topic's busiest bin, as in "on 17 Oct 2013" or "in the 2 h from 17 Oct 2013, 04:00". */
export function describePeak(
  { peak }: TopicFigures,
  { width }: TopicComparison,
  zone: string,
): string {
  if (peak === null) return '';
  // By noon, since summer time moves a bin's edges an hour from midnight.
  const from = width < DAY ? formatTime(peak, zone) : formatTime(peak + DAY / 2, zone, 'day');
  return width === DAY ? `on ${from}` : `in the ${formatDuration(width)} from ${from}`;
}
