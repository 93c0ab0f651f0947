import { Button, Group, Text } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { Fragment, type ReactNode } from 'react';
import { countOf } from '../../../core/present/format.ts';
import { quote } from '../../../core/present/query.ts';
import { answer } from '../../api/client.ts';
import { chooseFiles } from '../../api/host.ts';
import { Loaded } from '../../components/Loaded.tsx';
import { Panel } from '../../components/Panel.tsx';
import { PostsLink } from '../../components/PostsLink.tsx';
import { places, useRereading } from '../api.ts';

/** The names that could not be put on the map, and the way to put them there. */
export function Gazetteer(): ReactNode {
  const gazetteer = useQuery({
    queryKey: ['places', 'gazetteer'],
    queryFn: () => answer(places.gazetteer.$get()),
  });
  const add = useRereading(async () => {
    for (const { handle } of await chooseFiles())
      await answer(places.gazetteer.$post({ json: { handle } }));
  });
  const clear = useRereading(() => answer(places.gazetteer.$post({ json: { clear: true } })));
  return (
    <Panel
      title="Not on the map"
      lead="Add your own places from a table of name, latitude and longitude"
    >
      <Loaded query={gazetteer}>
        {({ local, unknown }) => (
          <>
            <Text size="xs" lineClamp={2}>
              {unknown.length === 0 && 'Every name that was found is on the map.'}
              {unknown.map(({ name }, index) => (
                <Fragment key={name}>
                  {index > 0 && ', '}
                  <PostsLink to={{ query: quote(name) }}>{name}</PostsLink>
                </Fragment>
              ))}
            </Text>
            <Group gap="xs" mt={6}>
              <Button variant="default" loading={add.isPending} onClick={() => add.mutate()}>
                Add a gazetteer
              </Button>
              {local > 0 && (
                <Button variant="subtle" loading={clear.isPending} onClick={() => clear.mutate()}>
                  Remove your {countOf(local, 'place')}
                </Button>
              )}
            </Group>
          </>
        )}
      </Loaded>
    </Panel>
  );
}
