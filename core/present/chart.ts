import type { Selection } from './selection.ts';

/** Legible on light and dark. The first six are the alert levels. */
export const COLOURS = {
  green: '#2f9e44',
  blue: '#1c7ed6',
  purple: '#9c36b5',
  yellow: '#e0b000',
  orange: '#f76707',
  red: '#e03131',
  teal: '#0c8599',
  indigo: '#5c7cfa',
  pink: '#d6336c',
  brown: '#a0714f',
  grey: '#98a1ab',
};
export type Colour = keyof typeof COLOURS;

const SERIES_COLOURS: Colour[] = ['teal', 'orange', 'indigo', 'pink', 'green', 'brown', 'purple'];

export interface Axis {
  /** With its unit. The renderer adds the zone to a time axis. */
  title: string;
  /** `time` is milliseconds, UTC; `percent` is a share from 0 to 1. The default is `number`. */
  kind?: 'number' | 'time' | 'category' | 'percent';
  log?: boolean;
  range?: [number, number];
  /** The order of a category axis. */
  categories?: string[];
}

export interface Series {
  name: string;
  mark: 'bar' | 'line' | 'step' | 'point' | 'area';
  x: (number | string)[];
  y: (number | string | null)[];
  colour?: Colour;
  /** Bars reach from x to x + `barWidth`. Without it they are centred on x. */
  barWidth?: number;
  /** Draws points as rings, to go around the points of another series. */
  symbol?: 'ring';
  /** A band around a line. */
  low?: number[];
  high?: number[];
  /** What hovering over each point says. */
  notes?: string[];
  /** The posts behind each point. */
  posts?: (Selection | null)[];
}

/** A moment, or with `to` a stretch, marked on the x axis. */
export interface Marker {
  label: string;
  at: number;
  to?: number;
  colour?: Colour;
}

/** A chart as plain data, which the screens and the report both draw. */
export interface ChartSpec {
  title: string;
  x: Axis;
  y: Axis;
  series: Series[];
  stacked?: boolean;
  markers?: Marker[];
}

export function colourOf(series: Pick<Series, 'colour'>, index: number): string {
  return COLOURS[series.colour ?? SERIES_COLOURS[index % SERIES_COLOURS.length]];
}
