import { Anchor, Box, Group, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { describeParent } from '../../../core/present/chain.ts';
import { countOf } from '../../../core/present/format.ts';
import { copiesQuery, term } from '../../../core/present/query.ts';
import type { ChainPost } from '../../../core/search/chain.ts';
import type { PostDetail } from '../../../core/search/detail.ts';
import { PostsLink } from '../../components/PostsLink.tsx';
import { unfold } from '../arrangement.ts';
import { PostCard } from '../PostCard.tsx';
import { Part } from './Part.tsx';

type Open = (seq: number) => void;

function Link({
  caption,
  post,
  onOpen,
}: {
  caption: string;
  post: ChainPost | null;
  onOpen: Open;
}): ReactNode {
  const seq = post?.seq ?? null;
  const open = seq !== null && (
    <Anchor component="button" size="xs" onClick={() => onOpen(seq)}>
      Open
    </Anchor>
  );
  return (
    <Box pl="xs" style={{ borderLeft: '2px solid var(--mantine-color-default-border)' }}>
      <Text size="xs" c="dimmed">
        {caption}
      </Text>
      {post && <PostCard post={post} aside={open} />}
    </Box>
  );
}

export function ChainPart({ detail, onOpen }: { detail: PostDetail; onOpen: Open }): ReactNode {
  const { id, seq } = detail.post;
  const { parents, firstReplies, replies, retweets, copies } = detail.chain;
  const links = [
    replies > 0 && [countOf(replies, 'reply', 'replies'), term('in_reply_to_tweet_id', id)],
    retweets > 0 && [countOf(retweets, 'retweet'), term('retweets_of_tweet_id', id)],
    copies > 1 && [`${countOf(copies, 'post')} with this text`, copiesQuery([seq])],
  ].filter((link) => link !== false);
  if (parents.length === 0 && links.length === 0) return null;
  return (
    <Part title="Replies, retweets and copies">
      {parents.map((parent) => (
        <Link key={parent.id} caption={describeParent(parent)} post={parent.post} onOpen={onOpen} />
      ))}
      {firstReplies.map((reply) => (
        <Link key={reply.seq} caption="Answered by:" post={reply} onOpen={onOpen} />
      ))}
      <Group fz="xs" gap="sm">
        {links.map(([words, query]) => (
          <span key={query} onClick={unfold}>
            <PostsLink to={{ query }}>{words}</PostsLink>
          </span>
        ))}
      </Group>
    </Part>
  );
}
