import { Anchor, Group, Pagination, SegmentedControl, Table, Text } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import type { EventList, EventRow, RunSummary } from '../../../core/bursts/review/summary.ts';
import { formatNumber, formatTime } from '../../../core/present/format.ts';
import { lasted, outcomeWords } from '../../../core/present/replay/wording.ts';
import { answer } from '../../api/client.ts';
import { Empty } from '../../components/Empty.tsx';
import { Loaded } from '../../components/Loaded.tsx';
import { Panel } from '../../components/Panel.tsx';
import { PostsLink } from '../../components/PostsLink.tsx';
import { useCase } from '../../shell/open-case.ts';
import { VerdictButtons } from '../event/VerdictButtons.tsx';
import { LevelBadge } from '../LevelBadge.tsx';
import { move, type Reading, replay, usePlace, useReview } from '../reading.ts';

const PAGE = 10;
const ONE_LINE = { whiteSpace: 'nowrap' } as const;
const LISTS: { value: EventList; label: string }[] = [
  { value: 'notified', label: 'Notified' },
  { value: 'held', label: 'Filtered out' },
  { value: 'unmarked', label: 'Not marked' },
  { value: 'all', label: 'All' },
];

function Row({ reading, event }: { reading: Reading; event: EventRow }): ReactNode {
  const { zone } = useCase();
  return (
    <Table.Tr>
      <Table.Td>
        <Anchor component="button" ta="left" fw={500} onClick={() => move({ event: event.id })}>
          {event.name}
        </Anchor>
      </Table.Td>
      <Table.Td style={ONE_LINE}>{formatTime(event.start, zone)}</Table.Td>
      <Table.Td style={ONE_LINE}>{lasted(event)}</Table.Td>
      <Table.Td>
        <LevelBadge level={event.level} />
      </Table.Td>
      <Table.Td ta="right">{formatNumber(event.alerts)}</Table.Td>
      <Table.Td ta="right">
        <PostsLink to={event.posts}>{formatNumber(event.postCount)}</PostsLink>
      </Table.Td>
      <Table.Td>
        <Text c={event.notification ? undefined : 'dimmed'}>{outcomeWords(event, zone)}</Text>
      </Table.Td>
      <Table.Td w={120}>
        <VerdictButtons reading={reading} event={event} />
      </Table.Td>
    </Table.Tr>
  );
}

export function EventTable({
  reading,
  summary,
}: {
  reading: Reading;
  summary: RunSummary;
}): ReactNode {
  const { zone } = useCase();
  const { list: chosen, page } = usePlace();
  const [usual] = useState<EventList>(summary.notifications > 0 ? 'notified' : 'all');
  const list = chosen ?? usual;
  const asked = { ...reading, list, page, pageSize: PAGE };
  const query = useReview('events', asked, (request) =>
    answer(replay.review.events.$post(request)),
  );
  const isRanked = summary.profile.watch === 'everything';
  return (
    <Panel
      title={isRanked ? 'Incidents' : 'Events'}
      lead={`${isRanked ? 'The largest first, counting later flare-ups. ' : ''}Open one to read its message, and mark it real or false. Times are in ${zone}.`}
      actions={
        <SegmentedControl
          aria-label="Events to list"
          data={LISTS}
          value={list}
          onChange={(value) => move({ list: value, page: 1 })}
        />
      }
    >
      <Loaded query={query}>
        {({ pages, page: shown, rows }) =>
          rows.length === 0 ? (
            <Empty title="No such events under these rules" />
          ) : (
            <>
              <Table>
                <Table.Thead style={ONE_LINE}>
                  <Table.Tr>
                    <Table.Th>Words</Table.Th>
                    <Table.Th>First alert</Table.Th>
                    <Table.Th>Lasted</Table.Th>
                    <Table.Th>Level</Table.Th>
                    <Table.Th ta="right">Alerts</Table.Th>
                    <Table.Th ta="right">Posts</Table.Th>
                    <Table.Th>Outcome</Table.Th>
                    <Table.Th>Your verdict</Table.Th>
                  </Table.Tr>
                </Table.Thead>
                <Table.Tbody>
                  {rows.map((event) => (
                    <Row key={event.id} reading={reading} event={event} />
                  ))}
                </Table.Tbody>
              </Table>
              <Group justify="center" mt={6}>
                <Pagination
                  size="xs"
                  hideWithOnePage
                  withControls={false}
                  total={pages}
                  value={shown}
                  onChange={(to) => move({ page: to })}
                />
              </Group>
            </>
          )
        }
      </Loaded>
    </Panel>
  );
}
