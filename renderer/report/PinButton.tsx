import type { ReactNode } from 'react';
import type { ChartSpec } from '../../core/present/chart.ts';
import type { Selection } from '../../core/present/selection.ts';

/** Pins a chart or a search to the report. */
export function PinButton(props: { chart: ChartSpec } | { search: Selection }): ReactNode {
  return props && null;
}
