import './post.css';
import { Badge } from '@mantine/core';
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
      <div className="post-heading">
        {post.author !== null && <bdi>@{post.author}</bdi>}
        <time>{formatPostTime(post, zone)}</time>
        {post.retweet && (
          <Badge size="sm" color="gray" fw={500} style={{ flexShrink: 0 }}>
            Retweet
          </Badge>
        )}
        <div className="post-aside">{aside}</div>
      </div>
      <PostText text={post.text} highlights={highlights} lineClamp={lineClamp} />
    </article>
  );
}
