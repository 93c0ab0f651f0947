import { Table, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import {
  alertRange,
  type LeadTimes as Times,
  milestonesOf,
} from '../../core/present/replay/milestones.ts';
import { eventName } from '../../core/present/replay/wording.ts';
import { answer } from '../api/client.ts';
import { Empty } from '../components/Empty.tsx';
import { Loaded } from '../components/Loaded.tsx';
import { Panel } from '../components/Panel.tsx';
import { PostsLink } from '../components/PostsLink.tsx';
import { useCase } from '../shell/open-case.ts';
import { useOfficialEntries } from './official-markers.ts';
import { type Reading, replay, useReview, useRuns } from './reading.ts';

const TITLE = 'Lead times';

function Milestones({ times }: { times: Times }): ReactNode {
  const { zone } = useCase();
  return (
    <>
      <Table>
        <Table.Tbody>
          {milestonesOf(times, zone).map(({ name, when, lead, posts }) => (
            <Table.Tr key={name}>
              <Table.Th scope="row" fw={500}>
                {posts ? <PostsLink to={posts}>{name}</PostsLink> : name}
              </Table.Th>
              <Table.Td>{when}</Table.Td>
              <Table.Td>{lead}</Table.Td>
            </Table.Tr>
          ))}
        </Table.Tbody>
      </Table>
      <Text size="xs" c="dimmed" mt={6}>
        {alertRange(times, zone)}
      </Text>
    </>
  );
}

/** The lead times of one event or, with none given, of the run's main event. */
export function EventLeadTimes({ asked }: { asked: Reading & { event?: number } }): ReactNode {
  const query = useReview('lead times', asked, (request) =>
    answer(replay.review['lead-times'].$post(request)),
  );
  const { data: official = [] } = useOfficialEntries();
  const event = query.data?.event;
  const hasReference = official.some(({ kind }) => kind === 'warning' || kind === 'impact');
  const lead = [
    event && `For event ${event.id} (${eventName(event)}), in this archive.`,
    !hasReference && 'Add a warning or the impact to the official timeline to measure against.',
  ];
  return (
    <Panel title={TITLE} lead={lead.filter(Boolean).join(' ')}>
      <Loaded query={query}>
        {(times) =>
          times ? <Milestones times={times} /> : <Empty title="This replay raised no alert" />
        }
      </Loaded>
    </Panel>
  );
}

/** The lead times of the case's main run, for other screens. */
export function LeadTimes(): ReactNode {
  return (
    <Loaded query={useRuns()}>
      {({ main }) =>
        main === null ? (
          <Panel title={TITLE}>
            <Empty title="No replay yet">Start one on the Replay screen to see lead times.</Empty>
          </Panel>
        ) : (
          <EventLeadTimes asked={{ run: main, rules: {} }} />
        )
      }
    </Loaded>
  );
}
