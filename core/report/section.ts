import type { ChartSpec } from '../present/chart.ts';
import type { Selection } from '../present/selection.ts';

/** Where a statement comes from: a selection that can be run again, or posts by their `seq`. */
export type Citation = Selection | { posts: number[] };

/** Plain text, never markup. Write accounts as @name, so that redaction finds them. */
export interface Statement {
  text: string;
  cite?: Citation;
}

export interface MapPoint {
  name: string;
  layer: string;
  lat: number;
  lon: number;
  posts: number;
}

export type Block =
  | ({ kind: 'text' } & Statement)
  | { kind: 'table'; title: string; columns: string[]; rows: TableRow[] }
  | { kind: 'chart'; chart: ChartSpec; cite?: Citation }
  | { kind: 'quote'; post: number; note?: string }
  | { kind: 'map'; title: string; points: MapPoint[]; cite?: Citation };

export interface TableRow {
  cells: (string | number)[];
  cite?: Citation;
}

/** What one analysis has to say, drawn from its stored results. */
export interface Section {
  id: string;
  title: string;
  /** At most a few sentences, for the Overview and the report's first page. */
  findings: Statement[];
  blocks: Block[];
  /** Parameters, seeds and held-out scores. */
  methods: string[];
  limits: string[];
  /** The posts in play have changed since the analysis ran. */
  stale?: boolean;
}
