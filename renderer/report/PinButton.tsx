import { ActionIcon, Tooltip } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { Pin } from 'lucide-react';
import { createContext, type ReactNode, useContext } from 'react';
import type { ChartSpec } from '../../core/present/chart.ts';
import { postsOfChart } from '../../core/present/report/chart-posts.ts';
import type { Selection } from '../../core/present/selection.ts';
import type { Pin as Pinned } from '../../core/report/analyst/pins.ts';
import { answer } from '../api/client.ts';
import { report, useReportChange } from './api.ts';

type Props = { chart: ChartSpec } | { search: Selection };

/** True around charts that are in the report already. */
export const InReport = createContext(false);

function valuesOf({ series }: ChartSpec): string {
  return JSON.stringify(series.map(({ x, y }) => [x, y]));
}

function isPinOf({ chart, selection }: Pinned, props: Props): boolean {
  if ('chart' in props) {
    return chart?.title === props.chart.title && valuesOf(chart) === valuesOf(props.chart);
  }
  const { query, from, to } = props.search;
  return !chart && selection.query === query && selection.from === from && selection.to === to;
}

/** Pins a chart or a search to the report, or takes it out again. */
export function PinButton(props: Props): ReactNode {
  const pins = useQuery({
    queryKey: ['report', 'pins'],
    queryFn: () => answer(report.pins.$get()),
  });
  const pinned = pins.data?.find((pin) => isPinOf(pin, props));
  const toggle = useReportChange(() => {
    if (pinned) return answer(report.unpin.$post({ json: { id: pinned.id } }));
    const json =
      'chart' in props
        ? { chart: props.chart, selection: postsOfChart(props.chart) }
        : { selection: props.search };
    return answer(report.pins.$post({ json }));
  });
  if (useContext(InReport)) return null;
  const label = `Pin this ${'chart' in props ? 'chart' : 'search'} to the report`;
  return (
    <Tooltip label={pinned ? 'Pinned to the report. Click to unpin.' : label}>
      <ActionIcon
        aria-label={label}
        aria-pressed={pinned !== undefined}
        color={pinned ? 'cyan' : 'gray'}
        onClick={() => toggle.isPending || toggle.mutate()}
      >
        <Pin size={15} fill={pinned ? 'currentColor' : 'none'} />
      </ActionIcon>
    </Tooltip>
  );
}
