import type PlotlyApi from 'plotly.js';

export type Plotly = typeof PlotlyApi;

const bundles = {
  charts: () => import('plotly.js/dist/plotly-cartesian.min.js'),
  maps: () => import('plotly.js/dist/plotly-geo.min.js'),
};
export type Bundle = keyof typeof bundles;

/** Plotly is large, so each set of traces loads when it is first drawn. */
export async function loadPlotly(bundle: Bundle): Promise<Plotly> {
  return (await bundles[bundle]()).default as Plotly;
}
