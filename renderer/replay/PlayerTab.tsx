import {
  ActionIcon,
  Button,
  Group,
  NativeSelect,
  SimpleGrid,
  Slider,
  Stack,
  Table,
  Text,
} from '@mantine/core';
import { useThrottledValue } from '@mantine/hooks';
import { Pause, Play, SkipBack, SkipForward } from 'lucide-react';
import { type ReactNode, useEffect, useEffectEvent, useState } from 'react';
import type { Moment } from '../../core/bursts/review/moment.ts';
import { countOf, formatTime, MINUTE, SECOND } from '../../core/present/format.ts';
import { alertStrength } from '../../core/present/replay/wording.ts';
import { answer } from '../api/client.ts';
import { Empty } from '../components/Empty.tsx';
import { Loaded } from '../components/Loaded.tsx';
import { Panel } from '../components/Panel.tsx';
import { PostsLink } from '../components/PostsLink.tsx';
import { PostCard } from '../posts/PostCard.tsx';
import { useCase } from '../shell/open-case.ts';
import { LevelBadge } from './LevelBadge.tsx';
import { move, type Reading, replay, usePlace, useReview } from './reading.ts';

const FRAME = 250;
const SLIDER_STEP = 15 * SECOND;
/** The player starts this long before the first event that matters. */
const RUN_UP = 3 * MINUTE;
const SPEEDS = [
  { value: '1', label: 'Real time' },
  { value: '10', label: '10 s a second' },
  { value: '60', label: '1 min a second' },
  { value: '600', label: '10 min a second' },
  { value: '3600', label: '1 h a second' },
];

function Board({ moment }: { moment: Moment }): ReactNode {
  const { zone } = useCase();
  const { standing, notifications, lastNotification: last, posts } = moment;
  const latest = last ? `, the last for “${last.terms[0]}” at ${formatTime(last.time, zone)}` : '';
  return (
    <SimpleGrid cols={2} spacing="sm">
      <Panel
        title="Alert words"
        lead={`${countOf(notifications, 'notification')} so far${latest}.`}
      >
        {standing.length === 0 && (
          <Empty title="All quiet">No alert in the last ten minutes.</Empty>
        )}
        <Table>
          <Table.Tbody>
            {standing.map(({ alert, posts }) => (
              <Table.Tr key={alert.topic}>
                <Table.Td w={84}>
                  <LevelBadge level={alert.level} />
                </Table.Td>
                <Table.Td>
                  <PostsLink to={posts}>{alert.terms.join(', ')}</PostsLink>
                  <Text size="xs" c="dimmed">
                    {alertStrength(alert)}
                  </Text>
                </Table.Td>
              </Table.Tr>
            ))}
          </Table.Tbody>
        </Table>
      </Panel>
      <Panel title="Latest posts" lead="The newest first, as they stood at that moment.">
        {posts.length === 0 && <Empty title="No posts yet" />}
        <Stack gap={6}>
          {posts.map((post) => (
            <PostCard key={post.seq} post={post} lineClamp={2} />
          ))}
        </Stack>
      </Panel>
    </SimpleGrid>
  );
}

export function PlayerTab({
  reading,
  stretch,
  opening,
}: {
  reading: Reading;
  stretch: [number, number];
  opening: number | null;
}): ReactNode {
  const { zone } = useCase();
  const place = usePlace();
  const [start, end] = stretch.map((edge) => Math.round(edge / SLIDER_STEP) * SLIDER_STEP);
  const time =
    place.time ?? Math.max(start, Math.floor((opening ?? start) / MINUTE) * MINUTE - RUN_UP);
  const [isPlaying, setPlaying] = useState(false);
  const [speed, setSpeed] = useState('60');
  const asked = { ...reading, time: useThrottledValue(time, FRAME) };
  const query = useReview('moment', asked, (request) =>
    answer(replay.review.moment.$post(request)),
  );

  // A frame waits for the one before it, so a large archive plays slower and never falls behind.
  const advance = useEffectEvent(() => {
    if (query.isFetching) return;
    const next = Math.min(end, time + FRAME * Number(speed));
    move({ time: next });
    if (next === end) setPlaying(false);
  });
  useEffect(() => {
    if (!isPlaying) return;
    const timer = setInterval(advance, FRAME);
    return () => clearInterval(timer);
  }, [isPlaying]);

  const toggle = (): void => {
    if (time >= end) move({ time: start });
    setPlaying(!isPlaying);
  };
  const skip = (label: string, to: number | null | undefined, icon: ReactNode): ReactNode => (
    <ActionIcon
      aria-label={label}
      title={label}
      disabled={typeof to !== 'number'}
      onClick={() => move({ time: to })}
    >
      {icon}
    </ActionIcon>
  );
  return (
    <Stack gap="sm">
      <Group gap="xs" wrap="nowrap">
        {skip('Previous event', query.data?.previousEvent, <SkipBack size={16} />)}
        <Button
          w={84}
          leftSection={isPlaying ? <Pause size={14} /> : <Play size={14} />}
          onClick={toggle}
        >
          {isPlaying ? 'Pause' : 'Play'}
        </Button>
        {skip('Next event', query.data?.nextEvent, <SkipForward size={16} />)}
        <NativeSelect
          aria-label="Speed"
          data={SPEEDS}
          value={speed}
          onChange={({ target }) => setSpeed(target.value)}
        />
        <Slider
          flex={1}
          mx="xs"
          thumbLabel="Time"
          min={start}
          max={end}
          step={SLIDER_STEP}
          label={null}
          value={time}
          onChange={(to) => move({ time: to })}
        />
        <Text component="time" fw={600} miw={190} ta="right">
          {formatTime(time, zone, 'second')} ({zone})
        </Text>
      </Group>
      <Loaded query={query}>{(moment) => <Board moment={moment} />}</Loaded>
    </Stack>
  );
}
