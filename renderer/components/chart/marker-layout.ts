import { escapeText } from 'entities';
import { type ChartSpec, COLOURS, type Marker } from '../../../core/present/chart.ts';
import {
  CAPTION_FONT_SIZE,
  CAPTION_ROW_HEIGHT,
  captionsOf,
  heightOf,
  momentsWithin,
  type Span,
  stretchesWithin,
} from '../../../core/present/markers.ts';

/** About what the legend and the x axis take of a chart's height, in pixels. */
const AROUND_PLOT = 95;

function spanOf({ series, x }: ChartSpec): Span {
  if (x.range) return x.range;
  const xs = series.flatMap(({ x, barWidth = 0 }) => x.flatMap((at) => [+at, +at + barWidth]));
  return [
    xs.reduce((a, b) => Math.min(a, b), Infinity),
    xs.reduce((a, b) => Math.max(a, b), -Infinity),
  ];
}

/** A chart's markers for Plotly. The data keeps the plot up to the share `top`, below the captions. */
export function markerLayout(
  spec: ChartSpec,
  scaleX: (at: number) => unknown,
  height: number,
): { shapes: object[]; annotations: object[]; top: number } {
  const { markers = [] } = spec;
  const span = spanOf(spec);
  const moments = momentsWithin(markers, span);
  const captions = captionsOf(moments, span);
  const top = 1 - heightOf(captions) / (height - AROUND_PLOT);
  const extent = ({ at, to = at }: Marker): object => ({
    x0: scaleX(at),
    x1: scaleX(to),
    yref: 'paper',
    y0: 0,
    y1: top,
  });
  const lines = moments.map((moment) => ({
    type: 'line',
    ...extent(moment),
    line: { color: COLOURS[moment.colour ?? 'grey'], width: 1.5, dash: 'dot' },
  }));
  const shades = stretchesWithin(markers, span).map((stretch) => ({
    type: 'rect',
    ...extent(stretch),
    layer: 'below',
    fillcolor: `${COLOURS[stretch.colour ?? 'grey']}30`,
    line: { width: 0 },
    label: {
      text: escapeText(stretch.label),
      font: { size: CAPTION_FONT_SIZE },
      textposition: 'top left',
    },
  }));
  const annotations = captions.map(({ marker, row, align }) => ({
    text: escapeText(marker.label),
    font: { size: CAPTION_FONT_SIZE },
    showarrow: false,
    borderpad: 0,
    x: scaleX(marker.at),
    xanchor: align,
    yref: 'paper',
    y: top,
    yanchor: 'bottom',
    yshift: CAPTION_ROW_HEIGHT * row,
  }));
  return { shapes: [...shades, ...lines], annotations, top };
}
