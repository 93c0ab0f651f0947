import { BarChart, CustomChart, LineChart, ScatterChart } from 'echarts/charts';
import {
  GridComponent,
  LegendComponent,
  MarkAreaComponent,
  MarkLineComponent,
} from 'echarts/components';
import { init, use } from 'echarts/core';
import { LabelLayout } from 'echarts/features';
import { SVGRenderer } from 'echarts/renderers';
import type { EChartsOption } from 'echarts';

use([
  BarChart,
  CustomChart,
  LineChart,
  ScatterChart,
  GridComponent,
  LegendComponent,
  MarkAreaComponent,
  MarkLineComponent,
  LabelLayout,
  SVGRenderer,
]);

/** The width of the text on an A4 page, in CSS pixels. */
export const FIGURE_WIDTH = 660;
export const INK = '#1f2933';
export const FAINT_INK = '#56616d';
export const RULE = '#dde2e7';
export const FONT_SIZE = 11;

export interface Drawing {
  svg: string;
  height: number;
}

/** Draws without a browser. Text is measured as Arial, whose widths Arimo shares. */
export function draw(option: EChartsOption, height: number): Drawing {
  const chart = init(null, null, { renderer: 'svg', ssr: true, width: FIGURE_WIDTH, height });
  try {
    chart.setOption({
      animation: false,
      useUTC: true,
      textStyle: { fontFamily: 'Arial, Arimo, sans-serif', fontSize: FONT_SIZE },
      ...option,
    });
    return { svg: chart.renderToSVGString(), height };
  } finally {
    chart.dispose();
  }
}

/** A legend's rows are laid out by ECharts, but the room above a chart has to be asked for. */
export function legendOf(names: string[]): { legend: EChartsOption['legend']; height: number } {
  const [SWATCH, CHARACTER, ROW] = [32, 5.8, 20];
  let [rows, used] = [1, 0];
  for (const name of names) {
    const width = SWATCH + CHARACTER * name.length;
    if (used > 0 && used + width > FIGURE_WIDTH) [rows, used] = [rows + 1, 0];
    used += width;
  }
  const legend = {
    data: names,
    top: 0,
    left: 0,
    padding: 0,
    icon: 'roundRect',
    itemWidth: 12,
    itemHeight: 10,
    itemGap: 9,
    selectedMode: false,
    textStyle: { color: INK, fontSize: FONT_SIZE },
  };
  return { legend, height: names.length > 0 ? rows * ROW : 0 };
}
