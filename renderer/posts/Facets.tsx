import {
  ActionIcon,
  Anchor,
  Button,
  Group,
  Skeleton,
  Stack,
  Text,
  Title,
  UnstyledButton,
} from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { Minus } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { type FacetName, FACETS } from '../../core/present/facets.ts';
import { formatNumber, formatPercent } from '../../core/present/format.ts';
import { narrow } from '../../core/present/query.ts';
import { answer } from '../api/client.ts';
import { finished } from '../api/jobs.ts';
import { useAction } from '../api/queries.ts';
import { Failure } from '../components/Loaded.tsx';
import { select, useSelection } from '../shell/view.ts';
import { search, until } from './api.ts';

const FEW = 5;
const MANY = 30;

function DetectLanguages({ posts }: { posts: string }): ReactNode {
  const detect = useAction(() => finished(answer(search.languages.$post())));
  return (
    <Group justify="space-between" wrap="nowrap" gap="xs" py={2}>
      <Text size="xs" c="dimmed">
        Not given in the archive: {posts}
      </Text>
      <Button
        size="compact-xs"
        variant="default"
        style={{ flexShrink: 0 }}
        loading={detect.isPending}
        onClick={() => detect.mutate()}
      >
        Detect languages
      </Button>
    </Group>
  );
}

function Value(props: { name: string; query: string; posts: string; share: number }): ReactNode {
  const { name, query, posts, share } = props;
  const selection = useSelection();
  return (
    <Group gap={2} wrap="nowrap">
      <UnstyledButton
        className="facet-value"
        fz="xs"
        title={name}
        style={{ '--share': formatPercent(share) }}
        onClick={() => select(narrow(selection, query))}
      >
        <Text span inherit truncate component="bdi">
          {name}
        </Text>
        <span>{posts}</span>
      </UnstyledButton>
      <ActionIcon
        size="xs"
        aria-label={`Search without ${name}`}
        title="Search without these"
        onClick={() => select(narrow(selection, `-${query}`))}
      >
        <Minus size={12} />
      </ActionIcon>
    </Group>
  );
}

function Facet({ facet }: { facet: FacetName }): ReactNode {
  const [isOpen, setOpen] = useState(false);
  const [exact, setExact] = useState(false);
  const json = { selection: useSelection(), facet, limit: MANY, exact };
  const { data, error } = useQuery({
    queryKey: ['search', 'facet', json],
    queryFn: ({ signal }) => answer(search.facet.$post({ json }, until(signal))),
  });
  const { title, name, query } = FACETS[facet];
  const values = (data?.values ?? []).flatMap(({ value, posts }) =>
    value === null ? [] : [{ value, posts }],
  );
  const undetected = data?.values.find(({ value }) => value === null);
  const shown = (posts: number): string =>
    data?.isEstimate ? `≈${formatNumber(Number(posts.toPrecision(2)))}` : formatNumber(posts);
  return (
    <Stack component="section" aria-label={title} gap={2}>
      <Group gap="sm" fz="xs">
        <Title order={2} fz="sm" mr="auto">
          {title}
        </Title>
        {data?.isEstimate && (
          <Anchor
            component="button"
            inherit
            title="These counts are estimated from a sample"
            onClick={() => setExact(true)}
          >
            Count exactly
          </Anchor>
        )}
        {values.length > FEW && (
          <Anchor
            component="button"
            inherit
            aria-expanded={isOpen}
            onClick={() => setOpen(!isOpen)}
          >
            {isOpen ? 'Fewer' : 'More'}
          </Anchor>
        )}
        {data?.values.length === 0 && (
          <Text inherit c="dimmed">
            {data.isEstimate ? 'None in a sample' : 'None'}
          </Text>
        )}
      </Group>
      {error && <Failure error={error} />}
      {!data && !error && (
        <Skeleton h={108} animate={false} opacity={0.4} role="status" aria-label="Loading" />
      )}
      {values.slice(0, isOpen ? MANY : FEW).map(({ value, posts }) => (
        <Value
          key={value}
          name={name(value)}
          query={query(value)}
          posts={shown(posts)}
          share={posts / values[0].posts}
        />
      ))}
      {undetected && <DetectLanguages posts={shown(undetected.posts)} />}
    </Stack>
  );
}

/** The commonest authors, hashtags, links and languages of the selection. Each narrows it. */
export function Facets(): ReactNode {
  const selection = JSON.stringify(useSelection());
  return (
    <Stack key={selection} gap="sm">
      {(Object.keys(FACETS) as FacetName[]).map((facet) => (
        <Facet key={facet} facet={facet} />
      ))}
    </Stack>
  );
}
