import { escapeText } from 'entities';
import { DateTime } from 'luxon';
import type { Data, Layout } from 'plotly.js';
import { type ChartSpec, COLOURS, type Marker, type Series } from '../../../core/present/chart.ts';
import { countOf, DAY, formatDuration, formatTime, MINUTE } from '../../../core/present/format.ts';
import { describeRange } from '../../../core/present/post-time.ts';
import { allOf } from '../../../core/present/query.ts';
import type { Selection } from '../../../core/present/selection.ts';
import type { Timeline } from '../../../core/search/browse/timeline.ts';
import { figureOf, wallClock } from '../../components/chart/figure.ts';
import type { Figure } from '../../components/chart/Plot.tsx';

/** Pixels around the bars. */
export const STRIP_MARGIN = { l: 44, r: 4, t: 0, b: 16 };

/** Leaves room above the bars for the markers. */
const HEADROOM = 1.2;

/** Plotly's own take two lines. */
const TIME_TICKS = {
  nticks: 10,
  tickangle: 0,
  tickformatstops: [
    { dtickrange: [null, MINUTE - 1], value: '%-d %b %H:%M:%S' },
    { dtickrange: [MINUTE, DAY - 1], value: '%-d %b %H:%M' },
    { dtickrange: [DAY, null], value: '%-d %b %Y' },
  ],
};

export function endOf({ start, width, timed }: Timeline): number {
  return start + width * timed.length;
}

/** The date-only posts that a bar stands for: those of the whole days around it. */
function dateOnlyPosts({ query, from, to }: Required<Selection>, zone: string): Selection {
  // Summer time can move a bar's edge an hour from midnight.
  const slack = to - from >= DAY ? DAY / 2 : 1;
  const dayOf = (time: number): DateTime => DateTime.fromMillis(time, { zone }).startOf('day');
  return {
    query: allOf(query, 'is:dateonly'),
    from: dayOf(from + slack).toMillis(),
    to: dayOf(to - slack)
      .plus({ days: 1 })
      .toMillis(),
  };
}

export function timelineChart(timeline: Timeline, query: string, zone: string): ChartSpec {
  const { start, width, timed, dateOnly } = timeline;
  const x = timed.map((_, bar) => start + bar * width);
  const ranges = x.map((from) => ({ query, from, to: from + width }));
  const bars = (
    name: string,
    y: number[],
    posts: Selection[],
    note: (count: number) => string,
  ): Series => {
    const notes = y.map((count, bar) => `${describeRange(ranges[bar], zone)}: ${note(count)}`);
    return { name, mark: 'bar', x, y, barWidth: width, posts, notes };
  };
  const series = [bars('Posts', timed, ranges, (count) => countOf(count, 'post'))];
  if (dateOnly.some(Boolean)) {
    const days = ranges.map((range) => dateOnlyPosts(range, zone));
    const note = (count: number): string =>
      width >= DAY
        ? `${countOf(count, 'post')} with a date but no time`
        : 'an even share of the day’s posts that have a date but no time';
    series.push({ ...bars('Date only', dateOnly, days, note), colour: 'grey' });
  }
  return {
    title: query === '' ? 'Posts over time' : `Posts over time: ${query}`,
    x: { title: 'Time', kind: 'time', range: [start, endOf(timeline)] },
    y: { title: `Posts per ${formatDuration(width)}` },
    series,
    stacked: true,
  };
}

/** There is no room for labels, so each marker has a point that explains it on hovering. */
function markerPoints(markers: Marker[], height: number, zone: string): Data {
  return {
    type: 'scatter',
    mode: 'markers',
    x: markers.map(({ at, to = at }) => wallClock((at + to) / 2, zone)),
    y: markers.map(() => height),
    marker: {
      size: 7,
      symbol: markers.map(({ to }) => (to === undefined ? 'triangle-down' : 'square')),
      color: markers.map(({ colour = 'grey' }) => COLOURS[colour]),
    },
    hovertext: markers.map(({ at, label }) => escapeText(`${formatTime(at, zone)}: ${label}`)),
  };
}

/** The chart cut down to a strip. */
export function timelineFigure(spec: ChartSpec, markers: Marker[], zone: string): Figure {
  const unlabelled = markers.map((marker) => ({ ...marker, label: '' }));
  const { data, layout } = figureOf({ ...spec, markers: unlabelled }, zone);
  const totals = spec.series[0].y.map((_, bar) =>
    spec.series.reduce((sum, { y }) => sum + (y[bar] as number), 0),
  );
  const highest = Math.ceil(Math.max(1, ...totals));
  const traces = [...data, markerPoints(markers, (highest * (1 + HEADROOM)) / 2, zone)];
  return {
    data: traces.map((trace) => ({ ...trace, hoverinfo: 'text' })),
    layout: {
      ...layout,
      showlegend: false,
      hoverlabel: { font: { size: 11 } },
      dragmode: false,
      margin: STRIP_MARGIN,
      xaxis: {
        ...layout.xaxis,
        title: undefined,
        automargin: false,
        showgrid: false,
        showline: true,
        ...TIME_TICKS,
      },
      yaxis: {
        ...layout.yaxis,
        title: undefined,
        automargin: false,
        range: [0, highest * HEADROOM],
        tickvals: [highest],
        ticktext: [
          highest.toLocaleString('en-US', highest < 10_000 ? {} : { notation: 'compact' }),
        ],
      },
    } as Partial<Layout>,
    config: { doubleClick: false },
  };
}
