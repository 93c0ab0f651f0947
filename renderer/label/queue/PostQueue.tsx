import { Badge, Box, Checkbox, Group, SegmentedControl, Stack, Text } from '@mantine/core';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import type { PostOffer } from '../../../core/labels/queue/offers.ts';
import { countOf } from '../../../core/present/format.ts';
import { postsPerCheck } from '../../../core/present/labels/checks.ts';
import { answer } from '../../api/client.ts';
import { Empty } from '../../components/Empty.tsx';
import { Loaded, Waiting } from '../../components/Loaded.tsx';
import { PostCard } from '../../posts/PostCard.tsx';
import { LABELS, queue as routes, tasks, useTally } from '../api.ts';
import { type Goal, setDesk, type TaskProps, useDesk } from '../desk.ts';
import { UNSURE_CHOICE } from './Choices.tsx';
import { type Turn, useQueue } from './queue.ts';
import { QueueFrame } from './QueueFrame.tsx';

type Order = 'likely' | 'uncertain' | 'random';
type PostTurn = PostOffer & Turn;

const ORDERS: { value: Order; label: string }[] = [
  { value: 'likely', label: 'Most likely' },
  { value: 'uncertain', label: 'Most uncertain' },
  { value: 'random', label: 'Spot checks' },
];
const PURPOSES: Record<Order, string> = {
  likely: 'This order finds the most posts.',
  uncertain: 'This order teaches the model the most.',
  random: 'Random posts show how well the model does.',
};
/** Enough to go on with during any retraining. */
const OFFERS_AHEAD = 100;

function useOffers(goal: Goal, strategy: Order): UseQueryResult<(PostOffer & Omit<Turn, 'key'>)[]> {
  return useQuery({
    queryKey: [LABELS, 'posts', goal, strategy],
    gcTime: 0,
    async queryFn() {
      const json = { ...goal, strategy, count: OFFERS_AHEAD };
      const { model, offers } = await answer(routes.posts.$post({ json }));
      return offers.map((offer) => ({ ...offer, model }));
    },
  });
}

function Badges({ offer: { check, copies } }: { offer: PostOffer }): ReactNode {
  return (
    <>
      {copies > 0 && <Badge color="gray">{countOf(copies, 'near-copy', 'near-copies')}</Badge>}
      {check && <Badge>Spot check, drawn at random</Badge>}
    </>
  );
}

function Offers({ task, goal }: TaskProps): ReactNode {
  const { postOrder, labelCopies, mixChecks } = useDesk();
  const chosen = useOffers(goal, postOrder);
  const checks = useOffers(goal, 'random');
  const tally = useTally(goal).data;
  const queue = useQueue<PostTurn>(
    task.name,
    (passed) => {
      const sinceCheck = passed.size - [...passed.values()].findLastIndex(({ check }) => check);
      const isCheckDue = mixChecks && tally && sinceCheck >= postsPerCheck(tally);
      const offers = [...((isCheckDue && checks.data) || []), ...(chosen.data ?? [])];
      return offers
        .map((offer) => ({ ...offer, key: labelCopies ? offer.group : offer.post.seq }))
        .find(({ key }) => !passed.has(key));
    },
    ({ post, check, model }, label, note) => {
      const json = { ...goal, label, note, model, check, seq: post.seq, copies: labelCopies };
      return answer(tasks.post.$post({ json }));
    },
  );
  const { current } = queue;
  const nothingLeft = (
    <Empty title="Nothing left to read">Every text has a label, or has been skipped.</Empty>
  );
  return (
    <QueueFrame
      task={task}
      goal={goal}
      queue={queue}
      doubt={UNSURE_CHOICE}
      title="Post"
      height={132}
    >
      {current ? (
        <Box style={{ '--mantine-font-size-sm': '16px' }}>
          <PostCard post={current.post} aside={<Badges offer={current} />} />
        </Box>
      ) : (
        <Loaded query={chosen}>{() => (chosen.isFetching ? <Waiting /> : nothingLeft)}</Loaded>
      )}
    </QueueFrame>
  );
}

export function PostQueue(props: TaskProps): ReactNode {
  const { postOrder, labelCopies, mixChecks } = useDesk();
  return (
    <Stack gap="xs">
      <Group gap="md">
        <SegmentedControl<Order>
          aria-label="Order"
          data={ORDERS}
          value={postOrder}
          onChange={(order) => setDesk({ postOrder: order })}
        />
        <Checkbox
          label="Label near-copies too"
          checked={labelCopies}
          onChange={({ target }) => setDesk({ labelCopies: target.checked })}
        />
        <Checkbox
          label="Mix in spot checks"
          checked={mixChecks}
          onChange={({ target }) => setDesk({ mixChecks: target.checked })}
        />
        <Text size="xs" c="dimmed">
          {PURPOSES[postOrder]}
        </Text>
      </Group>
      <Offers key={postOrder} {...props} />
    </Stack>
  );
}
