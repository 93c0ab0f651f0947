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
import { type CSSProperties, type ReactNode, useState } from 'react';
import { type FacetName, FACETS } from '../../core/present/facets.ts';
import { countOf, formatNumber, formatPercent } from '../../core/present/format.ts';
import { narrow } from '../../core/present/query.ts';
import { answer } from '../api/client.ts';
import { finished } from '../api/jobs.ts';
import { useAction } from '../api/queries.ts';
import { Failure } from '../components/Loaded.tsx';
import { select, useSelection } from '../shell/view.ts';
import { search, until } from './api.ts';

const FEW = 5;
const MANY = 30;

function DetectLanguages({ posts }: { posts: number }): ReactNode {
  const detect = useAction(() => finished(answer(search.languages.$post())));
  return (
    <Group justify="space-between" wrap="nowrap" gap="xs" py={2}>
      <Text size="xs" c="dimmed">
        The archive gives none for {countOf(posts, 'post')}.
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

function Value(props: { facet: FacetName; value: string; posts: number; most: number }): ReactNode {
  const { facet, value, posts, most } = props;
  const selection = useSelection();
  const [name, query] = [FACETS[facet].name(value), FACETS[facet].query(value)];
  return (
    <Group gap={2} wrap="nowrap">
      <UnstyledButton
        className="facet-value"
        fz="xs"
        title={name}
        style={{ '--share': formatPercent(posts / most) } as CSSProperties}
        onClick={() => select(narrow(selection, query))}
      >
        <Text span inherit truncate component="bdi">
          {name}
        </Text>
        <span>{formatNumber(posts)}</span>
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
  const json = { selection: useSelection(), facet, limit: MANY };
  const [isOpen, setOpen] = useState(false);
  const { data, error } = useQuery({
    queryKey: ['search', 'facet', json],
    queryFn: ({ signal }) => answer(search.facet.$post({ json }, until(signal))),
  });
  const { title } = FACETS[facet];
  const values = (data ?? []).flatMap(({ value, posts }) =>
    value === null ? [] : [{ value, posts }],
  );
  const undetected = data?.find(({ value }) => value === null);
  return (
    <Stack component="section" aria-label={title} gap={2}>
      <Group justify="space-between">
        <Title order={2} fz="sm">
          {title}
        </Title>
        {values.length > FEW && (
          <Anchor
            component="button"
            size="xs"
            aria-expanded={isOpen}
            onClick={() => setOpen(!isOpen)}
          >
            {isOpen ? 'Fewer' : 'More'}
          </Anchor>
        )}
        {data?.length === 0 && (
          <Text size="xs" c="dimmed">
            None
          </Text>
        )}
      </Group>
      {error && <Failure error={error} />}
      {!data && !error && (
        <Skeleton h={108} animate={false} opacity={0.4} role="status" aria-label="Loading" />
      )}
      {values.slice(0, isOpen ? MANY : FEW).map((one) => (
        <Value key={one.value} facet={facet} most={values[0].posts} {...one} />
      ))}
      {undetected && <DetectLanguages posts={undetected.posts} />}
    </Stack>
  );
}

/** The commonest authors, hashtags, links and languages of the selection. Each narrows it. */
export function Facets(): ReactNode {
  return (
    <Stack gap="sm">
      {(Object.keys(FACETS) as FacetName[]).map((facet) => (
        <Facet key={facet} facet={facet} />
      ))}
    </Stack>
  );
}
