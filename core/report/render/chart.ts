import type { SeriesOption, YAXisComponentOption } from 'echarts';
import { type ChartSpec, COLOURS, type Marker } from '../../present/chart.ts';
import { axisOf, type Scale, scaleOf, type Value } from './chart-axes.ts';
import { marksOf } from './chart-marks.ts';
import { draw, type Drawing, FIGURE_WIDTH, INK, legendOf } from './drawing.ts';

const PLOT_HEIGHT = 210;
const AXIS_HEIGHT = 55;
const CATEGORY_HEIGHT = 22;
const MARKER_FONT_SIZE = 10;
/** An upright label needs this share of the axis to itself. */
const MARKER_SPACING = 15 / FIGURE_WIDTH;

/** An upright title any longer than this is taller than the chart, and so takes two lines. */
const LONGEST_UPRIGHT = 30;
/** A marker's label this short, such as a rank, stands level above its line. */
const LONGEST_LEVEL = 2;

function folded(title: string): string {
  const middle = title.lastIndexOf(' ', LONGEST_UPRIGHT);
  if (title.length <= LONGEST_UPRIGHT || middle < 0) return title;
  return `${title.slice(0, middle)}\n${title.slice(middle + 1)}`;
}

function spanOf(values: Value[]): [number, number] {
  const numbers = values.filter((value) => typeof value === 'number');
  return [
    numbers.reduce((a, b) => Math.min(a, b), Infinity),
    numbers.reduce((a, b) => Math.max(a, b), -Infinity),
  ];
}

/** Moments as dashed lines. Of several that are close together, only the first listed is named. */
function momentsOf(markers: Marker[], [from, to]: [number, number], scaleX: Scale): object[] {
  const room = MARKER_SPACING * (to - from);
  const named = { level: [] as number[], upright: [] as number[] };
  return markers
    .filter((marker) => marker.to === undefined && marker.at >= from && marker.at <= to)
    .map(({ at, label, colour = 'grey' }) => {
      const lie = label.length <= LONGEST_LEVEL ? 'level' : 'upright';
      const show = named[lie].every((other) => Math.abs(at - other) > room);
      if (show) named[lie].push(at);
      const beside = at - from < room ? 'insideEndBottom' : 'insideEndTop';
      return {
        xAxis: scaleX(at),
        lineStyle: { color: COLOURS[colour], type: 'dashed' },
        label: {
          show,
          formatter: () => label,
          position: lie === 'level' ? 'end' : beside,
          distance: 2,
          color: INK,
          fontSize: MARKER_FONT_SIZE,
          backgroundColor: 'rgba(255, 255, 255, 0.8)',
        },
      };
    });
}

/** Stretches as shading. Each kind is a series, so that the legend names it. */
function stretchesOf(
  markers: Marker[],
  [from, to]: [number, number],
  scaleX: Scale,
): SeriesOption[] {
  const shown = markers.filter((marker) => (marker.to ?? -Infinity) > from && marker.at < to);
  return [...new Set(shown.map(({ label }) => label))].map((name) => {
    const alike = shown.filter(({ label }) => label === name);
    const color = `${COLOURS[alike[0].colour ?? 'grey']}38`;
    const data = alike.map((marker) => [
      { xAxis: scaleX(Math.max(marker.at, from)) },
      { xAxis: scaleX(Math.min(marker.to as number, to)) },
    ]);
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
  const moments = { silent: true, symbol: 'none', data: momentsOf(markers, span, scaleX) };

  const named = [...(series.length > 1 ? series : []), ...stretches];
  const { legend, height: legendHeight } = legendOf(named.map(({ name }) => String(name)));
  const isSideways = spec.y.kind === 'category';
  const height = isSideways ? AXIS_HEIGHT + CATEGORY_HEIGHT * new Set(ys).size : PLOT_HEIGHT;
  return draw(
    {
      legend,
      grid: { top: legendHeight + 14, left: 4, right: 16, bottom: 2, outerBoundsMode: 'same' },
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
        { type: 'line', data: [], markLine: moments },
      ],
    },
    legendHeight + height,
  );
}
