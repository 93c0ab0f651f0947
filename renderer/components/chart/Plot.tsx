import { useComputedColorScheme } from '@mantine/core';
import type { Config, Data, Layout, PlotlyHTMLElement } from 'plotly.js';
import { type ReactNode, type RefObject, useEffect, useEffectEvent, useRef } from 'react';
import { showError } from '../../api/queries.ts';
import { type Bundle, loadPlotly } from './plotly.ts';

export interface Figure {
  data: Data[];
  layout: Partial<Layout>;
  config?: Partial<Config>;
}

interface Props {
  /** Memoise it: a new figure is drawn again. */
  figure: Figure;
  label: string;
  height: number;
  bundle?: Bundle;
  /** Gets the element that Plotly draws in. */
  elementRef?: RefObject<HTMLDivElement | null>;
  onPick?: (trace: number, point: number) => void;
}

const INKS = {
  light: { text: '#343a40', grid: '#e9ecef', paper: '#ffffff' },
  dark: { text: '#c9c9c9', grid: '#3b3b3b', paper: '#242424' },
};

function themed(layout: Partial<Layout>, scheme: keyof typeof INKS): Partial<Layout> {
  const { text, grid, paper } = INKS[scheme];
  const axis = { gridcolor: grid, zerolinecolor: grid, linecolor: grid, automargin: true };
  return {
    paper_bgcolor: paper,
    plot_bgcolor: paper,
    font: { color: text, size: 11, family: getComputedStyle(document.body).fontFamily },
    margin: { l: 8, r: 12, t: 8, b: 8 },
    ...layout,
    xaxis: { ...axis, ...layout.xaxis },
    yaxis: { ...axis, ...layout.yaxis },
  };
}

/** A Plotly figure that follows the colour scheme and its container's width. */
export function Plot(props: Props): ReactNode {
  const { figure, label, height, bundle = 'charts', elementRef } = props;
  const ownRef = useRef<HTMLDivElement>(null);
  const ref = elementRef ?? ownRef;
  const scheme = useComputedColorScheme('light', { getInitialValueInEffect: false });

  const listen = useEffectEvent((plot: PlotlyHTMLElement) => {
    plot.removeAllListeners('plotly_click');
    plot.on('plotly_click', ({ points: [point] }) => pick(point.curveNumber, point.pointNumber));
  });
  const pick = useEffectEvent((trace: number, point: number) => props.onPick?.(trace, point));

  useEffect(() => {
    const element = ref.current;
    // While Plotly loads, an earlier figure's wait can end after a later one's.
    let isReplaced = false;
    const draw = async (): Promise<void> => {
      const plotly = await loadPlotly(bundle);
      if (isReplaced || !element?.isConnected) return;
      const layout = { ...themed(figure.layout, scheme), height };
      const config = { displayModeBar: false, showTips: false, ...figure.config };
      listen(await plotly.react(element, figure.data, layout, config));
    };
    draw().catch(showError);
    return () => {
      isReplaced = true;
    };
  }, [ref, figure, scheme, height, bundle]);

  useEffect(() => {
    const element = ref.current as HTMLDivElement;
    const loading = loadPlotly(bundle);
    const observer = new ResizeObserver(() => {
      const isDrawn = element.offsetWidth > 0 && element.hasChildNodes();
      if (isDrawn) void loading.then((plotly) => plotly.Plots.resize(element));
    });
    observer.observe(element);
    return () => {
      observer.disconnect();
      void loading.then((plotly) => plotly.purge(element));
    };
  }, [ref, bundle]);

  return <div ref={ref} role="img" aria-label={label} style={{ height, overflow: 'hidden' }} />;
}
