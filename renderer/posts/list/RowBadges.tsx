import { Badge, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { formatNumber, formatPercent } from '../../../core/present/format.ts';
import { copiesQuery, narrow } from '../../../core/present/query.ts';
import type { Selection } from '../../../core/present/selection.ts';
import type { ListedPost } from '../../../core/search/browse/page.ts';
import { PostsLink } from '../../components/PostsLink.tsx';
import { unfold } from '../arrangement.ts';

/** What a row is sorted or folded by. */
export function RowBadges({ post, within }: { post: ListedPost; within: Selection }): ReactNode {
  const { seq, copies, members, prediction } = post;
  return (
    <>
      {prediction && (
        <Badge size="sm" fw={500}>
          {prediction.label} {formatPercent(prediction.confidence, 1)}
        </Badge>
      )}
      {copies !== null && copies > 1 && (
        <Text size="xs" span onClick={unfold}>
          <PostsLink to={narrow(within, copiesQuery(members ?? [seq]))}>
            {formatNumber(copies)} posts say this
          </PostsLink>
        </Text>
      )}
    </>
  );
}
