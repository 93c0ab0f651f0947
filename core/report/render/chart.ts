import type { SeriesOption, YAXisComponentOption } from 'echarts';
import { type ChartSpec, COLOURS, type Marker } from '../../present/chart.ts';
import {
  type Caption,
  CAPTION_FONT_SIZE,
  CAPTION_ROW_HEIGHT,
  captionsOf,
  heightOf,
  momentsWithin,
  type Span,
  stretchesWithin,
} from '../../present/markers.ts';
import { axisOf, type Scale, scaleOf, type Value } from './chart-axes.ts';
import { marksOf } from './chart-marks.ts';
import { draw, type Drawing, INK, legendOf } from './drawing.ts';

const PLOT_HEIGHT = 210;
const AXIS_HEIGHT = 55;
const CATEGORY_HEIGHT = 22;

/** An upright title any longer than this is taller than the chart, and so takes two lines. */
const LONGEST_UPRIGHT = 30;

function folded(title: string): string {
  const middle = title.lastIndexOf(' ', LONGEST_UPRIGHT);
  if (title.length <= LONGEST_UPRIGHT || middle < 0) return title;
  return `${title.slice(0, middle)}\n${title.slice(middle + 1)}`;
}

function spanOf(values: Value[]): Span {
  const numbers = values.filter((value) => typeof value === 'number');
  return [
    numbers.reduce((a, b) => Math.min(a, b), Infinity),
    numbers.reduce((a, b) => Math.max(a, b), -Infinity),
  ];
}

/** Moments as dashed lines, under their captions. */
function linesOf(moments: Marker[], captions: Caption[], scaleX: Scale): object[] {
  return moments.map((moment) => {
    const caption = captions.find(({ marker }) => marker === moment);
    const label = caption && {
      formatter: () => moment.label,
      position: 'end',
      align: caption.align,
      distance: 2 + CAPTION_ROW_HEIGHT * caption.row,
      color: INK,
      fontSize: CAPTION_FONT_SIZE,
    };
    return {
      xAxis: scaleX(moment.at),
      lineStyle: { color: COLOURS[moment.colour ?? 'grey'], type: 'dashed' },
      label: label ?? { show: false },
    };
  });
}

/** Stretches as shading. Each kind is a series, so that the legend names it. */
function stretchesOf(markers: Marker[], span: Span, scaleX: Scale): SeriesOption[] {
  const shown = stretchesWithin(markers, span);
  return [...new Set(shown.map(({ label }) => label))].map((name) => {
    const alike = shown.filter(({ label }) => label === name);
    const color = `${COLOURS[alike[0].colour ?? 'grey']}38`;
    const data = alike.map(({ at, to }) => [{ xAxis: scaleX(at) }, { xAxis: scaleX(to) }]);
    const markArea = { silent: true, z: 0, itemStyle: { color }, data };
    return { type: 'line', name, color, data: [], markArea } as SeriesOption;
  });
}

/** A chart as a still picture, with its times in `zone`. */
export function chartSvg(spec: ChartSpec, zone: string): Drawing {
  const { series, markers = [] } = spec;
  const [scaleX, scaleY] = [scaleOf(spec.x, zone), scaleOf(spec.y, zone)];
  const xs = series.flatMap(({ x, barWidth }) =>
    barWidth ? x.flatMap((at) => [at, Number(at) + barWidth]) : x,
  );
  const ys = series.flatMap(({ y }) => y);
  const span = spec.x.range ?? spanOf(xs);
  const stretches = stretchesOf(markers, span, scaleX);
  const moments = momentsWithin(markers, span);
  const captions = captionsOf(moments, span);
  const markLine = { silent: true, symbol: 'none', data: linesOf(moments, captions, scaleX) };

  const named = [...(series.length > 1 ? series : []), ...stretches];
  const { legend, height: legendHeight } = legendOf(named.map(({ name }) => String(name)));
  const above = legendHeight + heightOf(captions);
  const isSideways = spec.y.kind === 'category';
  const height = isSideways ? AXIS_HEIGHT + CATEGORY_HEIGHT * new Set(ys).size : PLOT_HEIGHT;
  return draw(
    {
      legend,
      grid: { top: above + 10, left: 4, right: 16, bottom: 2, outerBoundsMode: 'same' },
      xAxis: axisOf(spec.x, xs, span, zone),
      yAxis: axisOf(
        { ...spec.y, title: folded(spec.y.title) },
        ys,
        spanOf(ys),
        zone,
      ) as YAXisComponentOption,
      series: [
        ...stretches,
        ...marksOf(spec, scaleX, scaleY),
        { type: 'line', data: [], markLine },
      ],
    },
    above + height,
  );
}
