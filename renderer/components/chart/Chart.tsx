import { type ReactNode, useMemo, useRef } from 'react';
import type { ChartSpec } from '../../../core/present/chart.ts';
import { useOfficialMarkers } from '../../replay/official-markers.ts';
import { PinButton } from '../../report/PinButton.tsx';
import { useCase } from '../../shell/open-case.ts';
import { showPosts } from '../../shell/view.ts';
import { Panel } from '../Panel.tsx';
import { chartCsv } from './chart-csv.ts';
import { figureOf, USUAL_HEIGHT } from './figure.ts';
import { Plot } from './Plot.tsx';
import { SaveMenu } from './SaveMenu.tsx';

interface Props {
  spec: ChartSpec;
  lead?: ReactNode;
  actions?: ReactNode;
  height?: number;
  /** By default a click shows the posts that the series gives for the point. */
  onPick?: (series: number, point: number) => void;
}

/** A chart in its panel, which saves, pins to the report and leads to its posts. */
export function Chart({ spec, lead, actions, height = USUAL_HEIGHT, onPick }: Props): ReactNode {
  const { zone } = useCase();
  const official = useOfficialMarkers();
  const plot = useRef<HTMLDivElement>(null);
  const figure = useMemo(() => {
    const markers = [...(spec.markers ?? []), ...(spec.x.kind === 'time' ? official : [])];
    return figureOf({ ...spec, markers }, zone, height);
  }, [spec, zone, official, height]);
  const showPoint = (series: number, point: number): void => {
    const posts = spec.series.at(series)?.posts?.[point];
    if (posts) showPosts(posts);
  };
  const buttons = (
    <>
      {actions}
      <PinButton chart={spec} />
      <SaveMenu title={spec.title} plot={plot} csv={() => chartCsv(spec)} />
    </>
  );
  return (
    <Panel title={spec.title} lead={lead} actions={buttons}>
      <Plot
        figure={figure}
        label={`${spec.y.title} by ${spec.x.title}`}
        height={height}
        elementRef={plot}
        onPick={onPick ?? showPoint}
      />
    </Panel>
  );
}
