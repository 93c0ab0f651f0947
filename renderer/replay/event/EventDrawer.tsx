import { Button, Drawer, Group, Stack, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { countOf } from '../../../core/present/format.ts';
import { outcomeWords } from '../../../core/present/replay/wording.ts';
import { answer } from '../../api/client.ts';
import { Chart } from '../../components/chart/Chart.tsx';
import { Loaded } from '../../components/Loaded.tsx';
import { PostsLink } from '../../components/PostsLink.tsx';
import { useCase } from '../../shell/open-case.ts';
import { EventLeadTimes } from '../LeadTimes.tsx';
import { LevelBadge } from '../LevelBadge.tsx';
import { move, type Reading, replay, useReview } from '../reading.ts';
import { MessageView } from './MessageView.tsx';
import { VerdictButtons } from './VerdictButtons.tsx';

export function EventDrawer({
  reading,
  event: id,
}: {
  reading: Reading;
  event: number;
}): ReactNode {
  const { zone } = useCase();
  const asked = { ...reading, event: id };
  const query = useReview('event', asked, (request) => answer(replay.review.event.$post(request)));
  const title = `Event ${id}${query.data ? `: ${query.data.event.name}` : ''}`;
  return (
    <Drawer opened position="right" size={760} title={title} onClose={() => move({ event: null })}>
      <Loaded query={query}>
        {({ event, histogram }) => (
          <Stack gap="sm">
            <Group gap="sm">
              <Text component="div">
                <LevelBadge level={event.level} />
              </Text>
              <Text>
                {countOf(event.alerts, 'alert')} from{' '}
                <PostsLink to={event.posts}>{countOf(event.postCount, 'post')}</PostsLink>.{' '}
                {outcomeWords(event, zone)}.
              </Text>
              <Button
                ml="auto"
                size="compact-xs"
                variant="default"
                onClick={() => move({ event: null, tab: 'Player', time: event.start })}
              >
                Watch it unfold
              </Button>
              <VerdictButtons reading={reading} event={event} />
            </Group>
            <Chart spec={histogram} />
            <MessageView asked={asked} />
            <EventLeadTimes asked={asked} />
          </Stack>
        )}
      </Loaded>
    </Drawer>
  );
}
