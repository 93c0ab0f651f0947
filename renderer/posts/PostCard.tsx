import { Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { formatTime } from '../../core/present/format.ts';
import type { PostView } from '../../core/search/posts.ts';
import { useCase } from '../shell/open-case.ts';

interface Props {
  post: PostView;
  /** Stretches of the text to mark, in UTF-16 units. */
  highlights?: { start: number; end: number }[];
  /** Badges or buttons for the end of the heading. */
  aside?: ReactNode;
}

/** One post, wherever it is shown. */
export function PostCard({ post, aside }: Props): ReactNode {
  const { zone } = useCase();
  return (
    <article>
      <Text size="xs" c="dimmed" component="div">
        {post.author} {post.time === null ? 'undated' : formatTime(post.time, zone)} {aside}
      </Text>
      <Text dir="auto">{post.text}</Text>
    </article>
  );
}
