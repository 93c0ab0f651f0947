import { Badge, Group, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { formatPostTime } from '../../core/present/post-time.ts';
import type { PostView } from '../../core/search/posts.ts';
import { useCase } from '../shell/open-case.ts';
import { PostText } from './PostText.tsx';

interface Props {
  post: Omit<PostView, 'seq'>;
  /** Stretches of the text to mark, in UTF-16 units. */
  highlights?: { start: number; end: number }[];
  /** Badges or buttons for the end of the heading. */
  aside?: ReactNode;
  /** The most lines of text to show. */
  lineClamp?: number;
}

/** One post, wherever it is shown. */
export function PostCard({ post, highlights, aside, lineClamp }: Props): ReactNode {
  const { zone } = useCase();
  return (
    <article>
      <Group gap={8} wrap="nowrap" mih={22}>
        {post.author !== null && (
          <Text size="xs" fw={600} truncate component="bdi">
            @{post.author}
          </Text>
        )}
        <Text size="xs" c="dimmed" truncate component="time">
          {formatPostTime(post, zone)}
        </Text>
        {post.retweet && (
          <Badge size="sm" color="gray" fw={500} style={{ flexShrink: 0 }}>
            Retweet
          </Badge>
        )}
        <Group gap={4} ml="auto" wrap="nowrap" style={{ flexShrink: 0 }}>
          {aside}
        </Group>
      </Group>
      <PostText text={post.text} highlights={highlights} lineClamp={lineClamp} />
    </article>
  );
}
