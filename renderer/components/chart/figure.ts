import { extent } from 'd3-array';
import { escapeText } from 'entities';
import { DateTime } from 'luxon';
import type { Data, LayoutAxis } from 'plotly.js';
import { type Axis, type ChartSpec, colourOf, type Series } from '../../../core/present/chart.ts';
import { DAY, MINUTE } from '../../../core/present/format.ts';
import { markerLayout } from './marker-layout.ts';
import type { Figure } from './Plot.tsx';

type Value = number | string | null;
/** Turns a value of the chart into one for Plotly. */
type Scale = (value: Value) => Value;

export const USUAL_HEIGHT = 220;

const WALL_CLOCK = 'yyyy-MM-dd HH:mm:ss.SSS';
const AXIS_TYPES = { time: 'date', category: 'category', number: 'linear', percent: 'linear' };
/** Dates day first, as everywhere else in the app. */
const TIME_TICKS = [
  { dtickrange: [null, MINUTE - 1], value: '%H:%M:%S\n%-d %b %Y' },
  { dtickrange: [MINUTE, DAY - 1], value: '%H:%M\n%-d %b %Y' },
  { dtickrange: [DAY, 27 * DAY], value: '%-d %b\n%Y' },
];
const MOST_POINTS_MARKED = 40;
const RING = { symbol: 'circle-open', size: 13, line: { width: 2 } };
/** Up to here Plotly would put ticks between whole numbers. */
const SMALL_COUNT = 5;
/** Over a wider ratio than this, ticks at 2 and 5 would crowd the powers of ten. */
const WIDE_LOG_RANGE = 100;

/** Plotly knows no zones, so it is given the time on the wall. */
export function wallClock(time: number, zone: string): string {
  return DateTime.fromMillis(time, { zone }).toFormat(WALL_CLOCK);
}

export function fromWallClock(text: string, zone: string): number {
  return DateTime.fromSQL(text, { zone }).toMillis();
}

/** Plotly reads tags in any text, so the analyst's words are escaped. */
function scaleOf(axis: Axis, zone: string): Scale {
  return (value) => {
    if (typeof value === 'string') return escapeText(value);
    return axis.kind === 'time' && value !== null ? wallClock(value, zone) : value;
  };
}

function axisOf(axis: Axis, zone: string): Partial<LayoutAxis> {
  const { kind = 'number', log, range, categories } = axis;
  return {
    title: {
      text: escapeText(kind === 'time' ? `${axis.title} (${zone})` : axis.title),
      standoff: 6,
      font: { size: 11 },
    },
    type: log ? 'log' : AXIS_TYPES[kind],
    tickformat: { percent: '.0%', number: ',~r' }[kind as string],
    hoverformat: { percent: '.1%', number: ',.4~f' }[kind as string],
    ...(kind === 'time' && { tickformatstops: TIME_TICKS, hoverformat: '%-d %b %Y, %H:%M' }),
    ...(range && { range: log ? range.map(Math.log10) : range.map(scaleOf(axis, zone)) }),
    ...(categories && { categoryorder: 'array', categoryarray: categories.map(escapeText) }),
  } as Partial<LayoutAxis>;
}

function ticksOf({ kind = 'number', log, range }: Axis, values: Value[]): Partial<LayoutAxis> {
  if (log) {
    const [least = 1, most = 1] = extent(
      (range ?? values).map(Number).filter((value) => value > 0),
    );
    return { dtick: most / least > WIDE_LOG_RANGE ? 1 : 'D2' };
  }
  const isSmallCount = (value: Value): boolean =>
    Number.isInteger(value ?? 0) && Math.abs(Number(value)) <= SMALL_COUNT;
  return kind === 'number' && values.every(isSmallCount) ? { dtick: 1 } : {};
}

function markOf(series: Series, colour: string, spec: ChartSpec): object {
  const { mark, barWidth } = series;
  if (mark === 'bar') {
    const orientation = spec.y.kind === 'category' ? 'h' : 'v';
    const span = barWidth && { width: barWidth, offset: 0 };
    return { type: 'bar', orientation, marker: { color: colour, line: { width: 0 } }, ...span };
  }
  const isSparse = mark !== 'area' && series.x.length <= MOST_POINTS_MARKED;
  return {
    type: 'scatter',
    mode: mark === 'point' ? 'markers' : isSparse ? 'lines+markers' : 'lines',
    marker: { color: colour, ...(series.symbol ? RING : { size: mark === 'point' ? 7 : 5 }) },
    line: {
      color: colour,
      width: mark === 'area' ? 1 : 2,
      shape: mark === 'step' ? 'hv' : 'linear',
    },
    ...(mark === 'area' && (spec.stacked ? { stackgroup: 'all' } : { fill: 'tozeroy' })),
  };
}

function bandOf({ name, x, low, high }: Series, colour: string, scaleX: Scale): object[] {
  if (!low || !high) return [];
  return [
    {
      type: 'scatter',
      mode: 'none',
      x: [...x, ...x.toReversed()].map(scaleX),
      y: [...high, ...low.toReversed()],
      fill: 'toself',
      fillcolor: `${colour}2e`,
      hoverinfo: 'skip',
      legendgroup: name,
      showlegend: false,
    },
  ];
}

/** A chart as a Plotly figure. Trace `i` is series `i`; bands come after them all. */
export function figureOf(spec: ChartSpec, zone: string, height = USUAL_HEIGHT): Figure {
  const [scaleX, scaleY] = [scaleOf(spec.x, zone), scaleOf(spec.y, zone)];
  const traces = spec.series.map((series, index) => ({
    ...markOf(series, colourOf(series, index), spec),
    name: escapeText(series.name),
    legendgroup: series.name,
    x: series.x.map(scaleX),
    y: series.y.map(scaleY),
    hovertext: series.notes?.map(escapeText),
    hoverlabel: { namelength: -1 },
  }));
  const bands = spec.series.flatMap((series, i) => bandOf(series, colourOf(series, i), scaleX));
  const { shapes, annotations, top } = markerLayout(spec, scaleX, height);
  return {
    data: [...traces, ...bands] as Data[],
    layout: {
      xaxis: axisOf(spec.x, zone),
      yaxis: {
        ...axisOf(spec.y, zone),
        ...ticksOf(
          spec.y,
          spec.series.flatMap(({ y }) => y),
        ),
        fixedrange: true,
        domain: [0, top],
      },
      barmode: spec.stacked ? 'stack' : 'group',
      hovermode: 'closest',
      // A colour that means something always comes with its name.
      showlegend:
        spec.series.length > 1 ||
        spec.series.some(({ name, colour }) => colour && name.toLowerCase().includes(colour)),
      legend: { orientation: 'h', x: 0, y: 1, yanchor: 'bottom', traceorder: 'normal' },
      shapes,
      annotations,
    },
  };
}
