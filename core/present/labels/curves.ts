import type { ChartSpec } from '../chart.ts';
import { labelledPosts } from './queries.ts';

export interface CurvePoint {
  decisions: number;
  precision: number;
  recall: number;
  f1: number;
}

/** It climbs while the queue keeps finding posts, and flattens as they run out. */
export function foundChart(task: string, label: string, reads: boolean[]): ChartSpec {
  let found = 0;
  const y = [0, ...reads.map((isSought) => (found += Number(isSought)))];
  return {
    title: 'Found so far',
    x: { title: 'Posts read' },
    y: { title: 'Posts found' },
    series: [
      {
        name: label,
        mark: 'line',
        x: [...y.keys()],
        y,
        posts: y.map(() => labelledPosts(task, label)),
      },
    ],
  };
}

export function learningChart(curve: CurvePoint[]): ChartSpec {
  const measures = { Precision: 'precision', Recall: 'recall' } as const;
  return {
    title: 'Learning curve',
    x: { title: 'Decisions learned from' },
    y: { title: 'On spot checks', kind: 'percent', range: [0, 1.05] },
    series: Object.entries(measures).map(([name, measure]) => ({
      name,
      mark: 'line',
      x: curve.map(({ decisions }) => decisions),
      y: curve.map((point) => point[measure]),
    })),
  };
}
