import { Grid, NativeSelect, Stack } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useMemo } from 'react';
import { attributeChart } from '../../../core/present/facts/chart.ts';
import {
  type Filling,
  type InfoboxRow,
  isReportedOnce,
  shortPlace,
} from '../../../core/present/facts/infobox.ts';
import { answer } from '../../api/client.ts';
import { Chart } from '../../components/chart/Chart.tsx';
import { Loaded } from '../../components/Loaded.tsx';
import { facts } from '../api.ts';
import { useFactsView } from '../view.ts';
import { Evidence } from './Evidence.tsx';
import { InfoboxPanel } from './InfoboxPanel.tsx';
import { Values } from './Values.tsx';

function Attribute({ row, from }: { row: InfoboxRow; from: Filling }): ReactNode {
  const view = useFactsView();
  const seriesOf = (place?: string): InfoboxRow['series'][number] | undefined =>
    row.series.find((series) => series.place === place);
  const series = seriesOf(view.place) ?? seriesOf(row.lead?.series) ?? row.series[0];
  const stated =
    series.values.find(({ value }) => value === view.value) ?? series.lead ?? series.values[0];
  const chart = useMemo(() => attributeChart(row, series.place), [row, series.place]);
  const placeChoice = row.series.length > 1 && (
    <NativeSelect
      aria-label="Place"
      maw={130}
      value={series.place}
      data={row.series.map(({ place }) => ({
        value: place,
        label: shortPlace(place) || 'Whole event',
      }))}
      onChange={(event) =>
        useFactsView.setState({ place: event.currentTarget.value, value: undefined })
      }
    />
  );
  return (
    <Stack gap="xs">
      {chart && <Chart spec={chart} height={200} />}
      <Grid gap="xs">
        <Grid.Col span={6}>
          <Values row={row} series={series} chosen={stated} actions={placeChoice} />
        </Grid.Col>
        <Grid.Col span={6}>
          <Evidence row={row} stated={stated} from={from} />
        </Grid.Col>
      </Grid>
    </Stack>
  );
}

/** The infobox, and beside it the story of the chosen attribute. */
export function Figures(): ReactNode {
  const infobox = useQuery({
    queryKey: ['facts', 'infobox'],
    queryFn: () => answer(facts.infobox.$get()),
  });
  const attribute = useFactsView((view) => view.attribute);
  return (
    <Loaded query={infobox}>
      {({ rows, from }) => {
        const row: InfoboxRow | undefined =
          rows.find((one) => one.attribute === attribute) ??
          rows.find((one) => !isReportedOnce(one)) ??
          rows[0];
        return (
          <Grid gap="xs" columns={24}>
            <Grid.Col span={row ? 7 : 24}>
              <InfoboxPanel rows={rows} chosen={row} from={from} />
            </Grid.Col>
            {row && (
              <Grid.Col span={17}>
                <Attribute row={row} from={from} />
              </Grid.Col>
            )}
          </Grid>
        );
      }}
    </Loaded>
  );
}
