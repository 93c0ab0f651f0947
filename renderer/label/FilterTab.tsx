import { Button, Group, NumberInput, Table } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import type { FilterSummary } from '../../core/clusters/filter/run.ts';
import { countOf, formatNumber } from '../../core/present/format.ts';
import type { PostView } from '../../core/search/posts.ts';
import { answer } from '../api/client.ts';
import { finished } from '../api/jobs.ts';
import { useAction } from '../api/queries.ts';
import { Empty } from '../components/Empty.tsx';
import { Loaded } from '../components/Loaded.tsx';
import { Panel } from '../components/Panel.tsx';
import { PostsLink } from '../components/PostsLink.tsx';
import { SeedInput } from '../components/SeedInput.tsx';
import { Term } from '../components/Term.tsx';
import { clusters } from './api.ts';

function Clusters({ filter }: { filter: FilterSummary & { medoids: PostView[] } }): ReactNode {
  return (
    <Table>
      <Table.Thead>
        <Table.Tr>
          <Table.Th>
            Most central post (
            <Term means="The post nearest to the others of its cluster, by Manhattan distance.">
              medoid
            </Term>
            )
          </Table.Th>
          <Table.Th ta="right" w={200}>
            Distinctness (
            <Term means="From −1 to 1: how much nearer its posts are to each other than to the next cluster. At 0 or less the cluster is dropped.">
              silhouette
            </Term>
            )
          </Table.Th>
          <Table.Th ta="right" w={130}>
            Texts kept
          </Table.Th>
        </Table.Tr>
      </Table.Thead>
      <Table.Tbody>
        {filter.clusters.map(({ medoid, silhouette, size, kept }) => (
          <Table.Tr key={medoid} c={kept > 0 ? undefined : 'dimmed'}>
            <Table.Td dir="auto">{filter.medoids.find(({ seq }) => seq === medoid)?.text}</Table.Td>
            <Table.Td ta="right">{silhouette.toFixed(3)}</Table.Td>
            <Table.Td ta="right">
              {formatNumber(kept)} of {formatNumber(size)}
            </Table.Td>
          </Table.Tr>
        ))}
      </Table.Tbody>
    </Table>
  );
}

export function FilterTab(): ReactNode {
  const [k, setK] = useState<number | string>(10);
  const [percent, setPercent] = useState<number | string>(50);
  const [seed, setSeed] = useState<number>();
  const filter = useQuery({ queryKey: ['filter'], queryFn: () => answer(clusters.filter.$get()) });
  const run = useAction(() => {
    const json = { k: Number(k), fraction: Number(percent) / 100, seed };
    return finished(answer(clusters.filter.$post({ json })));
  });
  const whole = { w: 110, max: 100, allowDecimal: false };
  const actions = (
    <Group gap="xs" align="end">
      <NumberInput label="Clusters" min={2} {...whole} value={k} onChange={setK} />
      <NumberInput
        label="Keep of each"
        suffix="%"
        min={1}
        {...whole}
        value={percent}
        onChange={setPercent}
      />
      <SeedInput value={seed} onChange={setSeed} />
      <Button disabled={!k || !percent} loading={run.isPending} onClick={() => run.mutate()}>
        Filter
      </Button>
    </Group>
  );
  const lead = filter.data && (
    <>
      Kept{' '}
      <PostsLink to={{ query: 'tweet4act:kept' }}>{countOf(filter.data.kept, 'post')}</PostsLink>{' '}
      and set aside{' '}
      <PostsLink to={{ query: '-tweet4act:kept' }}>
        {formatNumber(filter.data.posts - filter.data.kept)}
      </PostsLink>
      . Nothing is excluded from the case.
    </>
  );
  return (
    <Panel title="The posts most typical of this archive" lead={lead} actions={actions}>
      <Loaded query={filter}>
        {(stored) =>
          stored ? (
            <Clusters filter={stored} />
          ) : (
            <Empty title="Not filtered yet">
              Tweet4act’s filter needs no labels. It keeps the posts at the heart of the archive’s
              main subjects.
            </Empty>
          )
        }
      </Loaded>
    </Panel>
  );
}
