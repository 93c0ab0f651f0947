import type { CustomSeriesRenderItem, SeriesOption } from 'echarts';
import { type ChartSpec, colourOf, type Series } from '../../present/chart.ts';
import type { Scale } from './chart-axes.ts';

const MOST_POINTS_MARKED = 40;
/** Bars at least this many pixels wide have a gap between them. */
const SPACED_BAR = 5;

const drawSpan: CustomSeriesRenderItem = (_, api) => {
  const [left, top] = api.coord([api.value(0), api.value(3)]);
  const [right, bottom] = api.coord([api.value(1), api.value(2)]);
  const width = right - left >= SPACED_BAR ? right - left - 1 : Math.max(right - left, 1);
  return {
    type: 'rect',
    shape: { x: left, y: top, width, height: bottom - top },
    style: { fill: api.visual('color') as string },
  };
};

/** Bars that reach from x to x + `barWidth`. `stack` has the height so far at each x. */
function spans(
  series: Series,
  scaleX: Scale,
  floor: number,
  stack?: Map<number, number>,
): SeriesOption {
  const data = series.x.flatMap((value, point) => {
    const [x, height] = [Number(value), Number(series.y[point])];
    if (height === 0) return [];
    const base = stack?.get(x) ?? 0;
    stack?.set(x, base + height);
    return [[scaleX(x), scaleX(x + (series.barWidth ?? 0)), base || floor, base + height]];
  });
  return {
    type: 'custom',
    renderItem: drawSpan,
    encode: { x: [0, 1], y: [2, 3] },
    clip: true,
    data,
  };
}

function band({ x, low, high }: Series, colour: string, scaleX: Scale): SeriesOption[] {
  if (!low || !high || x.length === 0) return [];
  const edge = (values: number[]): number[][] => x.map((at, i) => [Number(scaleX(at)), values[i]]);
  const outline = [...edge(high), ...edge(low).reverse()];
  const renderItem: CustomSeriesRenderItem = ({ dataIndex }, api) =>
    dataIndex > 0
      ? undefined
      : {
          type: 'polygon',
          shape: { points: outline.map((corner) => api.coord(corner)) },
          style: { fill: colour, opacity: 0.18 },
        };
  return [{ type: 'custom', renderItem, clip: true, silent: true, data: outline }];
}

function plainMark(series: Series, stacked: boolean): SeriesOption {
  const { mark } = series;
  // ECharts would draw points under the lines that run through them.
  if (mark === 'point') return { type: 'scatter', symbolSize: 7, z: 4 };
  if (mark === 'bar') return { type: 'bar', barMaxWidth: 48, stack: stacked ? 'bars' : undefined };
  return {
    type: 'line',
    step: mark === 'step' && 'end',
    symbol: 'circle',
    symbolSize: 5,
    showSymbol: mark !== 'area' && series.x.length <= MOST_POINTS_MARKED,
    lineStyle: { width: mark === 'area' ? 1 : 2 },
    ...(mark === 'area' && { areaStyle: { opacity: 0.6 }, stack: stacked ? 'areas' : undefined }),
  };
}

/** A chart's series as ECharts draws them. */
export function marksOf(spec: ChartSpec, scaleX: Scale, scaleY: Scale): SeriesOption[] {
  const stack = spec.stacked ? new Map<number, number>() : undefined;
  // A logarithmic axis has no zero, and a bar of one must still show.
  const floor = spec.y.log ? 0.5 : 0;
  return spec.series.flatMap((series, index) => {
    const color = colourOf(series, index);
    const data = series.x.map((x, point) => [scaleX(x), scaleY(series.y[point])]);
    const mark =
      series.mark === 'bar' && series.barWidth
        ? spans(series, scaleX, floor, stack)
        : { ...plainMark(series, spec.stacked ?? false), data };
    const named = { ...mark, name: series.name, color, silent: true, progressive: 0 };
    return [...band(series, color, scaleX), named as SeriesOption];
  });
}
