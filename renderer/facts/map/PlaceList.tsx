import { ColorSwatch, Table, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import type { PlacedPosts } from '../../../core/places/map.ts';
import { COLOURS } from '../../../core/present/chart.ts';
import { LAYERS } from '../../../core/present/facts/layers.ts';
import { formatNumber } from '../../../core/present/format.ts';
import type { Selection } from '../../../core/present/selection.ts';
import { Panel } from '../../components/Panel.tsx';
import { PostsLink } from '../../components/PostsLink.tsx';

const MOST_LISTED = 100;

export function PlaceList({
  places,
  postsOf,
}: {
  places: PlacedPosts[];
  postsOf: (place: PlacedPosts) => Selection;
}): ReactNode {
  return (
    <Panel title="Posts by place">
      <Table.ScrollContainer minWidth={0} maxHeight="max(220px, 100vh - 440px)" type="native">
        <Table fz="xs" horizontalSpacing={4} verticalSpacing={2}>
          <Table.Tbody>
            {places.slice(0, MOST_LISTED).map((place) => (
              <Table.Tr key={`${place.layer} ${place.id}`}>
                <Table.Td w={14}>
                  <ColorSwatch
                    size={8}
                    withShadow={false}
                    color={COLOURS[LAYERS[place.layer].colour]}
                    role="img"
                    aria-label={LAYERS[place.layer].title}
                  />
                </Table.Td>
                <Table.Td>
                  <PostsLink to={postsOf(place)}>{place.name}</PostsLink>
                  <Text span inherit c="dimmed">
                    {place.id.slice(place.name.length).replace(`, ${places[0].country}`, '')}
                  </Text>
                </Table.Td>
                <Table.Td ta="right">{formatNumber(place.posts)}</Table.Td>
              </Table.Tr>
            ))}
          </Table.Tbody>
        </Table>
      </Table.ScrollContainer>
    </Panel>
  );
}
