import { Badge, Stack, Text } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import {
  type Filling,
  formatValue,
  type InfoboxRow,
  type StatedValue,
} from '../../../core/present/facts/infobox.ts';
import { formatNumber } from '../../../core/present/format.ts';
import { answer } from '../../api/client.ts';
import { Loaded } from '../../components/Loaded.tsx';
import { Panel } from '../../components/Panel.tsx';
import { PostCard } from '../../posts/PostCard.tsx';
import { PostText } from '../../posts/PostText.tsx';
import { facts } from '../api.ts';
import { LIST_HEIGHT } from './Values.tsx';

/** The posts and pages that give a value, with the words marked. */
export function Evidence({
  row,
  stated,
  from,
}: {
  row: InfoboxRow;
  stated: StatedValue;
  from: Filling;
}): ReactNode {
  const json = { attribute: row.attribute, value: stated.value, series: stated.series, from };
  const evidence = useQuery({
    queryKey: ['facts', 'evidence', json],
    queryFn: () => answer(facts.evidence.$post({ json })),
  });
  const lead =
    stated.sources.length > 0
      ? `Citing ${stated.sources.join(', ')}`
      : 'Earliest first, each wording once';
  return (
    <Panel title={`Who said ${formatValue(row, { value: stated.value })}`} lead={lead}>
      <Loaded query={evidence}>
        {({ posts, passages }) => (
          <Stack gap="xs" mah={LIST_HEIGHT} pr={4} tabIndex={0} style={{ overflowY: 'auto' }}>
            {posts.map(({ post, highlights, copies }) => (
              <PostCard
                key={post.seq}
                post={post}
                highlights={highlights}
                aside={
                  copies > 1 && (
                    <Badge color="gray" px={4} title={`${formatNumber(copies)} copies`}>
                      ×{formatNumber(copies)}
                    </Badge>
                  )
                }
              />
            ))}
            {passages.map(({ page, text, highlights }, index) => (
              <article key={index}>
                <Text size="xs" c="dimmed" truncate>
                  {page === text ? 'Title of a linked page' : `Saved page: ${page}`}
                </Text>
                <PostText text={text} highlights={highlights} />
              </article>
            ))}
          </Stack>
        )}
      </Loaded>
    </Panel>
  );
}
