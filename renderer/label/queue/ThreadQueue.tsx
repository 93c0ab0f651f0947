import { Button, Group, NativeSelect, SegmentedControl, Stack, Text } from '@mantine/core';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import type { ThreadOffer, ThreadOffers } from '../../../core/labels/queue/offers.ts';
import { countOf, formatNumber } from '../../../core/present/format.ts';
import { answer } from '../../api/client.ts';
import { Empty } from '../../components/Empty.tsx';
import { Loaded, Waiting } from '../../components/Loaded.tsx';
import { clusters, LABELS, queue as routes, tasks } from '../api.ts';
import { setDesk, type TaskProps, useDesk } from '../desk.ts';
import { FindThreads } from './FindThreads.tsx';
import { type Turn, useQueue } from './queue.ts';
import { QueueFrame } from './QueueFrame.tsx';
import { ThreadCard } from './ThreadCard.tsx';

type Order = 'largest' | 'likely' | 'uncertain';

const ORDERS: { value: Order; label: string }[] = [
  { value: 'largest', label: 'Largest' },
  { value: 'likely', label: 'Most likely' },
  { value: 'uncertain', label: 'Most uncertain' },
];
const OFFERS_AHEAD = 50;
const INCOHERENT = {
  name: 'incoherent',
  key: 'x',
  criteria: 'Its posts deserve different labels, so none gets one.',
};

interface Props extends TaskProps {
  next: UseQueryResult<ThreadOffers | null>;
  onFind: () => void;
}

function Offers({ task, goal, next, onFind }: Props): ReactNode {
  const queue = useQueue<ThreadOffer & Turn>(
    task.name,
    (passed) => {
      const thread = next.data?.offers.find(({ id }) => !passed.has(id));
      return thread && { ...thread, key: thread.id, model: next.data?.model };
    },
    ({ id, model }, label, note) =>
      answer(tasks.thread.$post({ json: { task: task.name, label, note, model, thread: id } })),
  );
  const emptyState = (offers: ThreadOffers | null): ReactNode => {
    if (next.isFetching) return <Waiting />;
    return offers ? (
      <Empty
        title={offers.total > 0 ? 'No thread is left' : 'These posts form no threads'}
        action={<Button onClick={() => setDesk({ tab: 'Posts' })}>Go on with single posts</Button>}
      />
    ) : (
      <Empty title="No threads yet" action={<Button onClick={onFind}>Find threads</Button>}>
        A thread is a group of posts that say much the same, so one key labels them all.
      </Empty>
    );
  };
  return (
    <QueueFrame
      task={task}
      goal={goal}
      queue={queue}
      doubt={INCOHERENT}
      title="Thread"
      height={340}
    >
      {queue.current ? (
        <ThreadCard thread={queue.current} />
      ) : (
        <Loaded query={next}>{emptyState}</Loaded>
      )}
    </QueueFrame>
  );
}

export function ThreadQueue({ task, goal }: TaskProps): ReactNode {
  const { threadOrder: strategy, threadQuery } = useDesk();
  const [isFinding, setFinding] = useState(false);
  const [runs, setRuns] = useState(0);
  const setup = useQuery({ queryKey: ['thread sets'], queryFn: () => answer(clusters.$get()) });
  const queries = [...new Set(['', ...(setup.data?.queries ?? [])])];
  const query = queries.includes(threadQuery) ? threadQuery : '';
  const json = { ...goal, strategy, query, count: OFFERS_AHEAD };
  const next = useQuery({
    queryKey: [LABELS, 'threads', json, runs],
    gcTime: 0,
    queryFn: () => answer(routes.threads.$post({ json })),
  });
  return (
    <Stack gap="xs">
      <Group gap="xs">
        <SegmentedControl<Order>
          aria-label="Order"
          data={ORDERS}
          value={strategy}
          onChange={(threadOrder) => setDesk({ threadOrder })}
        />
        {queries.length > 1 && (
          <NativeSelect
            aria-label="Threads among"
            maw={260}
            data={queries.map((value) => ({ value, label: value || 'All posts' }))}
            value={query}
            onChange={({ target }) => setDesk({ threadQuery: target.value })}
          />
        )}
        <Text size="xs" c="dimmed" mr="auto">
          {next.data &&
            `${formatNumber(next.data.open)} of ${countOf(next.data.total, 'thread')} to go.`}
          {next.data?.stale && ' The posts have changed since they were found.'}
        </Text>
        {next.data && (
          <Button variant="default" onClick={() => setFinding(true)}>
            Find threads again
          </Button>
        )}
      </Group>
      <Offers
        key={JSON.stringify([json, runs])}
        task={task}
        goal={goal}
        next={next}
        onFind={() => setFinding(true)}
      />
      {isFinding && setup.data && (
        <FindThreads
          query={query}
          boilerplate={setup.data.boilerplate}
          onFound={() => setRuns(runs + 1)}
          onClose={() => setFinding(false)}
        />
      )}
    </Stack>
  );
}
