import { Badge, Divider, Group, SimpleGrid, Stack, Text, Title } from '@mantine/core';
import type { ReactNode } from 'react';
import type { ThreadOffer } from '../../../core/labels/queue/offers.ts';
import { countOf } from '../../../core/present/format.ts';
import { describeSpan, LOOSE_COHESION, threadPosts } from '../../../core/present/labels/threads.ts';
import type { PostView } from '../../../core/search/posts.ts';
import { PostsLink } from '../../components/PostsLink.tsx';
import { PostCard } from '../../posts/PostCard.tsx';
import { useCase } from '../../shell/open-case.ts';

function Posts({ title, posts }: { title: string; posts: PostView[] }): ReactNode {
  if (posts.length === 0) return null;
  return (
    <Stack gap={4} miw={0}>
      <Divider label={title} labelPosition="left" c="dimmed" />
      {posts.map((post) => (
        <PostCard key={post.seq} post={post} lineClamp={5} />
      ))}
    </Stack>
  );
}

export function ThreadCard({ thread }: { thread: ThreadOffer }): ReactNode {
  const { zone } = useCase();
  const { id, terms, posts, distinct, cohesion, nearest, farthest } = thread;
  return (
    <Stack gap={4}>
      <Group justify="space-between" wrap="nowrap" gap="xs">
        <Title order={2} fz="lg" dir="auto">
          {terms.join(' · ')}
        </Title>
        {cohesion < LOOSE_COHESION && (
          <Badge color="orange" style={{ flexShrink: 0 }}>
            Loosely related
          </Badge>
        )}
      </Group>
      <Text size="xs" c="dimmed">
        Thread {id}: <PostsLink to={threadPosts(id)}>{countOf(posts, 'post')}</PostsLink> with{' '}
        {countOf(distinct, 'different text')}, {describeSpan(thread, zone)}
      </Text>
      <SimpleGrid cols={2} spacing="md">
        <Posts title="Most typical" posts={nearest} />
        <Posts title="Least typical" posts={farthest} />
      </SimpleGrid>
    </Stack>
  );
}
