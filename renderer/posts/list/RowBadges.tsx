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
  const { seq, copies, spread, members, prediction } = post;
  const query = copiesQuery(members ?? [seq]);
  const link = (to: Selection, words: string): ReactNode => (
    <Text size="xs" span ml={4} onClick={unfold}>
      <PostsLink to={to}>{words}</PostsLink>
    </Text>
  );
  return (
    <>
      {prediction && (
        <Badge size="sm" fw={500}>
          {prediction.label} {formatPercent(prediction.confidence, 1)}
        </Badge>
      )}
      {copies !== null &&
        copies > 1 &&
        link(narrow(within, query), `${formatNumber(copies)} posts folded`)}
      {spread !== null &&
        spread > (copies ?? 1) &&
        link({ query }, `${formatNumber(spread)} in the case`)}
    </>
  );
}
