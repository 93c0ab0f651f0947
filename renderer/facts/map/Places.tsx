import { Button, Checkbox, Grid, Group, Menu, Select, Stack, Text, Tooltip } from '@mantine/core';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { type ReactNode, useMemo, useRef, useState } from 'react';
import type { PlacedPosts } from '../../../core/places/map.ts';
import { COLOURS } from '../../../core/present/chart.ts';
import { toCsv } from '../../../core/present/csv.ts';
import { type Layer, LAYER_NAMES, LAYERS, placeQuery } from '../../../core/present/facts/layers.ts';
import { narrow } from '../../../core/present/query.ts';
import type { Selection } from '../../../core/present/selection.ts';
import { answer } from '../../api/client.ts';
import { saveFile } from '../../api/host.ts';
import { showError } from '../../api/queries.ts';
import { SaveMenu } from '../../components/chart/SaveMenu.tsx';
import { Empty } from '../../components/Empty.tsx';
import { Loaded } from '../../components/Loaded.tsx';
import { Panel } from '../../components/Panel.tsx';
import { showPosts, useSelection } from '../../shell/view.ts';
import { places } from '../api.ts';
import { Gazetteer } from './Gazetteer.tsx';
import { PlaceList } from './PlaceList.tsx';
import { PlaceMap } from './PlaceMap.tsx';

const CSV_COLUMNS = ['layer', 'id', 'kind', 'lat', 'lon', 'posts'] as const;

function ExportMenu(mapped: { selection: Selection; within: string; layers: Layer[] }): ReactNode {
  const save = (redact: boolean): void => {
    answer(places.export.$post({ json: { ...mapped, redact } }))
      .then(saveFile)
      .catch(showError);
  };
  return (
    <Menu position="bottom-end">
      <Menu.Target>
        <Button variant="default">Export GeoJSON</Button>
      </Menu.Target>
      <Menu.Dropdown>
        <Menu.Item onClick={() => save(false)}>With exact positions</Menu.Item>
        <Menu.Item onClick={() => save(true)}>Redacted: rounded to about 11 km</Menu.Item>
      </Menu.Dropdown>
    </Menu>
  );
}

function LayerChoice({
  layers,
  present,
  onChange,
}: {
  layers: Layer[];
  present: PlacedPosts[];
  onChange: (layers: Layer[]) => void;
}): ReactNode {
  return (
    <Checkbox.Group aria-label="Layers" value={layers} onChange={onChange} mb={6}>
      <Group>
        {LAYER_NAMES.map((name) => {
          const { title, means, colour } = LAYERS[name];
          const label = present.some(({ layer }) => layer === name) ? title : `${title} (none)`;
          return (
            <Tooltip key={name} label={means} refProp="rootRef">
              <Checkbox value={name} label={label} color={COLOURS[colour]} />
            </Tooltip>
          );
        })}
      </Group>
    </Checkbox.Group>
  );
}

/** Where the selected posts point, on a map and in a list. */
export function Places(): ReactNode {
  const selection = useSelection();
  const [within, setWithin] = useState('');
  const [layers, setLayers] = useState<Layer[]>(LAYER_NAMES);
  const plot = useRef<HTMLDivElement>(null);
  const regions = useQuery({
    queryKey: ['places', 'regions'],
    queryFn: () => answer(places.regions.$get()),
  });
  const mapped = useQuery({
    queryKey: ['places', 'map', selection, within],
    queryFn: () => answer(places.map.$post({ json: { selection, within } })),
    placeholderData: keepPreviousData,
  });
  const shown = useMemo(
    () => (mapped.data ?? []).filter(({ layer }) => layers.includes(layer)),
    [mapped.data, layers],
  );
  const postsOf = ({ layer, id }: PlacedPosts): Selection =>
    narrow(selection, placeQuery(layer, id));
  const csv = (): string =>
    toCsv(
      [...CSV_COLUMNS],
      shown.map((place) => CSV_COLUMNS.map((column) => place[column])),
    );
  const actions = (
    <>
      <Select
        aria-label="Region"
        placeholder="Any region"
        searchable
        clearable
        limit={50}
        data={regions.data?.map(({ id }) => id)}
        value={within || null}
        onChange={(region) => setWithin(region ?? '')}
      />
      <ExportMenu selection={selection} within={within} layers={layers} />
      {shown.length > 0 && <SaveMenu title="Map" plot={plot} csv={csv} bundle="maps" />}
    </>
  );
  return (
    <Grid gap="xs" columns={24}>
      <Grid.Col span={17}>
        <Panel title="Where the selected posts point" actions={actions}>
          <Loaded query={mapped}>
            {(all) => (
              <>
                <LayerChoice layers={layers} present={all} onChange={setLayers} />
                {shown.length > 0 ? (
                  <PlaceMap
                    places={shown}
                    plot={plot}
                    onPick={(place) => showPosts(postsOf(place))}
                  />
                ) : (
                  <Empty title="No places to show">
                    Widen the selection, clear the region or switch on another layer.
                  </Empty>
                )}
                <Text size="xs" c="dimmed" mt={4}>
                  A ring is a whole country, region or district. Places: GeoNames, CC BY 4.0.
                  Outlines: Natural Earth.
                </Text>
              </>
            )}
          </Loaded>
        </Panel>
      </Grid.Col>
      <Grid.Col span={7}>
        <Stack gap="xs">
          {shown.length > 0 && <PlaceList places={shown} postsOf={postsOf} />}
          <Gazetteer />
        </Stack>
      </Grid.Col>
    </Grid>
  );
}
