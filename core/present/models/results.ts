import type { LearningCurve, Metrics, Spread } from './figures.ts';
import { countOf, formatNumber, formatPercent } from '../format.ts';

/** A text, a score from 0 to 1, or a score with its spread over splits. */
export type ResultCell = string | number | Spread;

export interface ResultTable {
  title: string;
  columns: string[];
  rows: ResultCell[][];
  /** A matrix, in which the screen shades the higher scores. */
  shaded?: boolean;
}

export interface ExperimentResult {
  /** What it shows, in a sentence or two. */
  reading: string;
  tables: ResultTable[];
  curves?: LearningCurve[];
}

export function formatCell(cell: ResultCell): string {
  if (typeof cell === 'string') return cell;
  if (typeof cell === 'number') return formatPercent(cell, 1);
  return `${formatPercent(cell.mean, 1)} ± ${(100 * cell.deviation).toFixed(1)}`;
}

export function labelTable(labels: string[], { classes }: Metrics): ResultTable {
  return {
    title: 'By label',
    columns: ['Label', 'Posts', 'Precision', 'Recall', 'F1'],
    rows: classes.map(({ support, precision, recall, f1 }, k) => [
      labels[k],
      formatNumber(support),
      precision,
      recall,
      f1,
    ]),
  };
}

/** A gain of less than this is not worth a doubling of the labelling. */
const WORTHWHILE_GAIN = 0.01;
const NEAR_PERFECT = 0.98;
/** With a wider spread than this, the curve's slope is mostly luck. */
const UNSTEADY = 0.1;

/** What doubling the labels adds: the slope of the curve's later part against their logarithm. */
function gainOnDoubling(points: LearningCurve['points']): number {
  const later = points.slice(Math.floor(points.length / 3));
  const doublings = later.map(({ labels }) => Math.log2(labels));
  const middle = doublings.reduce((a, b) => a + b) / later.length;
  const sum = (term: (offset: number, at: number) => number): number =>
    doublings.reduce((total, x, at) => total + term(x - middle, at), 0);
  return sum((offset, at) => offset * later[at].mean) / sum((offset) => offset ** 2) || 0;
}

/** Whether more labels would help, in plain words. */
export function readCurve({ points }: LearningCurve): string {
  const last = points.at(-1);
  if (!last) return 'There are too few labels to draw a curve.';
  const reached = `${formatPercent(last.mean)} with ${countOf(last.labels, 'label')}`;
  if (last.deviation > UNSTEADY) {
    return `Label more posts: the score (${reached}) still depends much on which ones are tested.`;
  }
  if (last.mean >= NEAR_PERFECT) return `More labels can add little: it reaches ${reached}.`;
  const gain = Math.min(gainOnDoubling(points), 1 - last.mean);
  if (gain < WORTHWHILE_GAIN) {
    return `More labels of the same kind would hardly help: the curve has levelled off, at ${reached}. Look at the errors instead.`;
  }
  const added = countOf(Math.round(100 * gain), 'point');
  return `More labels should help: it reaches ${reached}, and each doubling has been adding about ${added}.`;
}
