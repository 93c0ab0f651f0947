import { Anchor, Button, Group, Skeleton, Stack, Text } from '@mantine/core';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { Minus } from 'lucide-react';
import { type CSSProperties, type ReactNode, useState } from 'react';
import { FACETS } from '../../core/present/facets.ts';
import { formatNumber, formatPercent } from '../../core/present/format.ts';
import { narrow } from '../../core/present/query.ts';
import type { Selection } from '../../core/present/selection.ts';
import type { ShownFacet } from '../../core/search/browse/facets.ts';
import { answer } from '../api/client.ts';
import { finished } from '../api/jobs.ts';
import { useAction } from '../api/queries.ts';
import { Failure } from '../components/Loaded.tsx';
import { select, useSelection } from '../shell/view.ts';
import { search, until } from './api.ts';
import { useHasNoListLoading } from './list/pages.ts';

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

// Values are drawn anew for each selection, and plain elements take a fraction of the time.

function Value(props: { name: string; query: string; posts: string; share: number }): ReactNode {
  const { name, query, posts, share } = props;
  const selection = useSelection();
  return (
    <div className="facet-row">
      <button
        type="button"
        className="facet-value mantine-focus-auto"
        title={name}
        style={{ '--share': formatPercent(share) } as CSSProperties}
        onClick={() => select(narrow(selection, query))}
      >
        <bdi>{name}</bdi>
        <span>{posts}</span>
      </button>
      <button
        type="button"
        className="facet-without mantine-focus-auto"
        aria-label={`Search without ${name}`}
        title="Search without these"
        onClick={() => select(narrow(selection, `-${query}`))}
      >
        <Minus size={12} />
      </button>
    </div>
  );
}

function Facet({ shown, onExact }: { shown: ShownFacet; onExact: () => void }): ReactNode {
  const [isOpen, setOpen] = useState(false);
  const { title, name, query } = FACETS[shown.facet];
  const values = shown.values.flatMap(({ value, posts }) =>
    value === null ? [] : [{ value, posts }],
  );
  const undetected = shown.values.find(({ value }) => value === null);
  const written = (posts: number): string =>
    shown.isEstimate ? `≈${formatNumber(Number(posts.toPrecision(2)))}` : formatNumber(posts);
  return (
    <section className="facet" aria-label={title}>
      <header>
        <h2>{title}</h2>
        {shown.isEstimate && (
          <Anchor
            component="button"
            inherit
            title="These counts are estimated from a sample"
            onClick={onExact}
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
        {shown.values.length === 0 && (
          <Text inherit c="dimmed">
            None in a sample
          </Text>
        )}
      </header>
      {values.slice(0, isOpen ? MANY : FEW).map(({ value, posts }) => (
        <Value
          key={value}
          name={name(value)}
          query={query(value)}
          posts={written(posts)}
          share={posts / values[0].posts}
        />
      ))}
      {undetected && <DetectLanguages posts={written(undetected.posts)} />}
    </section>
  );
}

function FacetsOf({ selection }: { selection: Selection }): ReactNode {
  const [exact, setExact] = useState(false);
  const json = { selection, limit: MANY, exact };
  const { data, error, isPlaceholderData } = useQuery({
    queryKey: ['search', 'facets', json],
    queryFn: ({ signal }) => answer(search.facets.$post({ json }, until(signal))),
    placeholderData: keepPreviousData,
    enabled: useHasNoListLoading(),
  });
  if (error) return <Failure error={error} />;
  if (!data) {
    return <Skeleton h="100%" animate={false} opacity={0.4} role="status" aria-label="Loading" />;
  }
  return (
    <Stack gap="sm" aria-busy={isPlaceholderData} opacity={isPlaceholderData ? 0.5 : 1}>
      {data
        .filter(({ values, isEstimate }) => values.length > 0 || isEstimate)
        .map((shown) => (
          <Facet key={shown.facet} shown={shown} onExact={() => setExact(true)} />
        ))}
    </Stack>
  );
}

/** The commonest authors, hashtags, links and languages of the selection. Each narrows it. */
export function Facets(): ReactNode {
  const selection = useSelection();
  return <FacetsOf key={JSON.stringify(selection)} selection={selection} />;
}
