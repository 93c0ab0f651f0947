import { Badge, Button, Group, Pagination, SegmentedControl, Text } from '@mantine/core';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { countOf } from '../../../core/present/format.ts';
import { describeWritten } from '../../../core/present/questions/accounts.ts';
import { messageQuery } from '../../../core/present/questions/messages.ts';
import { KIND_TITLES } from '../../../core/present/replay/official.ts';
import type { OfficialMessage } from '../../../core/questions/accounts/warnings.ts';
import { answer } from '../../api/client.ts';
import { useAction } from '../../api/queries.ts';
import { Chart } from '../../components/chart/Chart.tsx';
import { Empty } from '../../components/Empty.tsx';
import { Loaded } from '../../components/Loaded.tsx';
import { Panel } from '../../components/Panel.tsx';
import { PostsLink } from '../../components/PostsLink.tsx';
import { useCase } from '../../shell/open-case.ts';
import { questions } from '../api.ts';
import { DividedList, Item, Note } from '../parts/layout.tsx';

const PAGE = 4;
const [WARNINGS, MOST_RETWEETED] = ['Warnings', 'Most retweeted'];

/** The retweets over time of the messages that are listed. */
function Retweets({ name, messages }: { name: string; messages: OfficialMessage[] }): ReactNode {
  const json = { name, messages: messages.map(({ spellings, text }) => ({ spellings, text })) };
  const chart = useQuery({
    queryKey: ['retweet chart', json],
    queryFn: () => answer(questions.accounts.chart.$post({ json })),
    placeholderData: keepPreviousData,
  });
  return (
    <Loaded query={chart}>
      {(spec) =>
        spec.series.length > 0 && (
          <Chart spec={spec} lead="The messages listed above" height={200} />
        )
      }
    </Loaded>
  );
}

function MessageItem({
  name,
  message,
  onEnter,
}: {
  name: string;
  message: OfficialMessage;
  onEnter: () => void;
}): ReactNode {
  const { text, kind, retweets, first, onTimeline } = message;
  const { zone } = useCase();
  const action = onTimeline ? (
    <Badge color="gray" fw={500}>
      On the timeline
    </Badge>
  ) : (
    <Button size="compact-xs" variant="light" disabled={first === null} onClick={onEnter}>
      Add to timeline
    </Button>
  );
  return (
    <Item actions={action}>
      <Note>
        {kind !== 'other' && <b>{KIND_TITLES[kind]} · </b>}
        {describeWritten(message, zone)} {first !== null && zone} ·{' '}
        <PostsLink to={{ query: messageQuery(message, name) }}>
          {countOf(retweets, 'retweet')}
        </PostsLink>
      </Note>
      <Text lineClamp={2} dir="auto">
        {text}
      </Text>
    </Item>
  );
}

function MessageList({ name, messages }: { name: string; messages: OfficialMessage[] }): ReactNode {
  const warnings = messages
    .filter(({ kind }) => kind !== 'other')
    .sort((a, b) => (a.first ?? Infinity) - (b.first ?? Infinity));
  const [view, setView] = useState(warnings.length > 0 ? WARNINGS : MOST_RETWEETED);
  const [wanted, setPage] = useState(1);
  const enter = useAction((posts?: number[]) =>
    answer(questions.accounts.enter.$post({ json: { name, posts } })),
  );
  const listed = view === WARNINGS ? warnings : messages;
  const pages = Math.ceil(listed.length / PAGE);
  const page = Math.max(1, Math.min(wanted, pages));
  const shown = listed.slice((page - 1) * PAGE, page * PAGE);
  const unentered = warnings.filter(({ onTimeline, first }) => !onTimeline && first !== null);
  const choice = (
    <SegmentedControl
      aria-label="Which messages"
      data={[{ value: WARNINGS, label: WARNINGS, disabled: warnings.length === 0 }, MOST_RETWEETED]}
      value={view}
      onChange={(value) => {
        setView(value);
        setPage(1);
      }}
    />
  );
  const lead = `${countOf(messages.length, 'message')}, of which ${warnings.length} read like warnings or all-clears`;
  return (
    <>
      <Panel title="Messages" lead={lead} actions={choice}>
        <DividedList>
          {shown.map((message) => (
            <MessageItem
              key={message.spellings[0]}
              {...{ name, message }}
              onEnter={() => enter.mutate(message.spellings)}
            />
          ))}
        </DividedList>
        <Group justify="space-between" mt={4}>
          <Pagination
            size="xs"
            total={pages}
            value={page}
            onChange={setPage}
            withControls={false}
            hideWithOnePage
          />
          {view === WARNINGS && unentered.length > 1 && (
            <Button
              variant="default"
              ml="auto"
              loading={enter.isPending}
              onClick={() => enter.mutate(undefined)}
            >
              Add all {unentered.length} to the official timeline
            </Button>
          )}
        </Group>
      </Panel>
      <Retweets name={name} messages={shown} />
    </>
  );
}

export function Messages({ name }: { name: string }): ReactNode {
  const messages = useQuery({
    queryKey: ['official messages', name],
    queryFn: () => answer(questions.accounts.messages.$post({ json: { name } })),
  });
  return (
    <Loaded query={messages}>
      {(found) =>
        found.length > 0 ? (
          <MessageList name={name} messages={found} />
        ) : (
          <Panel title="Messages">
            <Empty title={`Nothing by @${name}`}>
              The archive has no post by this account and no retweet of it. Check the spelling.
            </Empty>
          </Panel>
        )
      }
    </Loaded>
  );
}
