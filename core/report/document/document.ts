import type { ChartSpec } from '../../present/chart.ts';
import type { MapPoint } from '../section.ts';

/** Plain text, with the number of its entry in the list of evidence. */
export interface Line {
  text: string;
  ref?: number;
}

export interface TablePart {
  kind: 'table';
  caption: string;
  columns: { title: string; numeric: boolean }[];
  rows: { cells: string[]; ref?: number }[];
}

export type Part =
  | { kind: 'heading'; text: string }
  | ({ kind: 'paragraph'; tone?: 'comment' | 'notice' | 'aside' } & Line)
  | { kind: 'list'; lines: Line[] }
  | { kind: 'facts'; facts: [name: string, value: string][] }
  | { kind: 'quote'; text: string; attribution: string; note?: string }
  | { kind: 'chart'; caption: Line; chart: ChartSpec }
  | { kind: 'map'; caption: Line; points: MapPoint[] }
  | { kind: 'evidence'; entries: string[] }
  | TablePart;

export interface Chapter {
  title: string;
  role: 'summary' | 'body' | 'appendix';
  parts: Part[];
}

/** A report in its final words: all that is left to do is to set it in one format or another. */
export interface ReportDocument {
  title: string;
  subtitle: string;
  /** What a reader must know before the findings. */
  opening: Part[];
  chapters: Chapter[];
  /** For the foot of every page. */
  footer: string;
  zone: string;
}
