import type {
  LabelOverTime,
  LearningCurve,
  PredictionsOverTime,
  ReliabilityBin,
  ThresholdPoint,
} from './figures.ts';
import type { ChartSpec, Colour, Series } from '../chart.ts';
import { countOf, formatDuration, formatPercent } from '../format.ts';
import type { Selection } from '../selection.ts';
import { postsAtThreshold } from './queries.ts';

export const UNFAMILIAR = 'unfamiliar';
/** The same, for a report's readers. */
export const NOT_UNDERSTOOD = 'Not understood';

const QUIET_COLOURS = new Map<string, Colour>([
  ['other', 'grey'],
  [UNFAMILIAR, 'yellow'],
  [NOT_UNDERSTOOD, 'grey'],
]);

/** `posts` are the labelled posts behind the curves, where the case has them. */
export function curveChart(curves: LearningCurve[], posts?: Selection): ChartSpec {
  return {
    title: 'Learning curve',
    x: { title: 'Labelled posts trained on' },
    y: { title: 'Balanced accuracy', kind: 'percent' },
    series: curves.map(({ name, points }) => ({
      name,
      mark: 'line',
      x: points.map(({ labels }) => labels),
      y: points.map(({ mean }) => mean),
      low: points.map(({ mean, deviation }) => Math.max(0, mean - deviation)),
      high: points.map(({ mean, deviation }) => Math.min(1, mean + deviation)),
      posts: posts && points.map(() => posts),
    })),
  };
}

export function thresholdChart(
  model: string,
  labels: string[],
  thresholds: ThresholdPoint[][],
): ChartSpec {
  return {
    title: 'Precision and recall',
    x: { title: 'Share of the label’s posts found (recall)', kind: 'percent', range: [0, 1.02] },
    y: { title: 'Share right (precision)', kind: 'percent', range: [0, 1.02] },
    series: thresholds.map((points, k) => ({
      name: labels[k],
      mark: 'line',
      x: points.map(({ recall }) => recall),
      y: points.map(({ precision }) => precision),
      notes: points.map(
        ({ threshold, posts }) =>
          `${countOf(posts, 'post')} at ${formatPercent(threshold)} or more`,
      ),
      posts: points.map(({ threshold }) => postsAtThreshold(model, labels[k], threshold)),
    })),
  };
}

export function reliabilityChart(bins: ReliabilityBin[], posts: Selection): ChartSpec {
  const least = Math.min(...bins.map(({ claimed }) => claimed));
  return {
    title: 'Can its probabilities be trusted?',
    x: { title: 'Probability given', kind: 'percent' },
    y: { title: 'Share right', kind: 'percent', range: [0, 1.02] },
    series: [
      { name: 'Perfect', mark: 'line', colour: 'grey', x: [least, 1], y: [least, 1] },
      {
        name: 'This model',
        mark: 'point',
        colour: 'teal',
        x: bins.map(({ claimed }) => claimed),
        y: bins.map(({ right }) => right),
        notes: bins.map((bin) => countOf(bin.posts, 'post')),
        posts: bins.map(() => posts),
      },
    ],
  };
}

export function predictionsChart(
  title: string,
  { start, width }: PredictionsOverTime,
  shown: LabelOverTime[],
): ChartSpec {
  const seriesOf = ({ label, query, counts }: LabelOverTime): Series => {
    const x = counts.map((_, bar) => start + bar * width);
    const posts = x.map((from) => ({ query, from, to: from + width }));
    const colour = QUIET_COLOURS.get(label);
    return { name: label, mark: 'bar', x, y: counts, barWidth: width, colour, posts };
  };
  return {
    title,
    x: { title: 'Time', kind: 'time' },
    y: { title: `Posts per ${formatDuration(width)}` },
    stacked: true,
    series: shown.map(seriesOf),
  };
}
