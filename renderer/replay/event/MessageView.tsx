import { Badge, Button, Checkbox, ScrollArea, Stack, Table, Text, Title } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import type { Message } from '../../../core/bursts/notification/message.ts';
import { countOf, formatPercent } from '../../../core/present/format.ts';
import { POSITIVE_FROM } from '../../../core/present/replay/alert.ts';
import { statisticsOf, subjectOf } from '../../../core/present/replay/statistics.ts';
import { answer } from '../../api/client.ts';
import { saveFile } from '../../api/host.ts';
import { useAction } from '../../api/queries.ts';
import { Loaded } from '../../components/Loaded.tsx';
import { Panel } from '../../components/Panel.tsx';
import { PostsLink } from '../../components/PostsLink.tsx';
import { PostCard } from '../../posts/PostCard.tsx';
import { useCase } from '../../shell/open-case.ts';
import { type Reading, replay, useReview } from '../reading.ts';

function Confidence({ value }: { value: number | null }): ReactNode {
  if (value === null) return null;
  return (
    <Badge size="sm" color={value >= POSITIVE_FROM ? 'teal' : 'gray'}>
      {formatPercent(value)} real
    </Badge>
  );
}

function Contents({ message }: { message: Message }): ReactNode {
  const { zone } = useCase();
  const { alert, selection, places, clusters, posts } = message;
  const named = places.map(({ name, posts }) => `${name} (${posts})`).join('; ');
  return (
    <Stack gap={8}>
      <Text fw={600}>{subjectOf(alert, zone)}</Text>
      <Table
        verticalSpacing={1}
        horizontalSpacing={0}
        withRowBorders={false}
        highlightOnHover={false}
      >
        <Table.Tbody>
          {[...statisticsOf(alert), ['Probable places', named || 'none named']].map(
            ([name, value]) => (
              <Table.Tr key={name}>
                <Table.Th w={120} fw={400} c="dimmed" scope="row">
                  {name}
                </Table.Th>
                <Table.Td>
                  {name === 'Posts' ? <PostsLink to={selection}>{value}</PostsLink> : value}
                </Table.Td>
              </Table.Tr>
            ),
          )}
        </Table.Tbody>
      </Table>
      {clusters.length > 0 && <Title order={3}>Clusters</Title>}
      {clusters.map(({ example, size, posts }) => (
        <Text key={example.seq} lineClamp={2}>
          <PostsLink to={posts}>{countOf(size, 'post')}</PostsLink> like <bdi>“{example.text}”</bdi>
        </Text>
      ))}
      <Title order={3}>
        Posts, the {alert.positiveShare === null ? 'earliest' : 'surest'} first
      </Title>
      <ScrollArea.Autosize mah={280} type="auto" offsetScrollbars viewportProps={{ tabIndex: 0 }}>
        <Stack gap={6}>
          {posts.map((post) => (
            <PostCard key={post.seq} post={post} aside={<Confidence value={post.confidence} />} />
          ))}
        </Stack>
      </ScrollArea.Autosize>
    </Stack>
  );
}

/** The message that an event would have sent. */
export function MessageView({ asked }: { asked: Reading & { event: number } }): ReactNode {
  const [redact, setRedact] = useState(false);
  const query = useReview('message', asked, (request) =>
    answer(replay.review.message.$post(request)),
  );
  const save = useAction(async () => {
    await saveFile(await answer(replay.review.eml.$post({ json: { ...asked, redact } })));
  });
  const lead =
    query.data?.sent === false
      ? 'These rules would not have sent it. This is the message of its strongest alert.'
      : 'As it would have been sent. Afterword sends nothing.';
  const actions = (
    <>
      <Checkbox
        label="Redact"
        mr={6}
        checked={redact}
        onChange={({ target }) => setRedact(target.checked)}
      />
      <Button variant="default" loading={save.isPending} onClick={() => save.mutate()}>
        Save as .eml
      </Button>
    </>
  );
  return (
    <Panel title="Message" lead={lead} actions={actions}>
      <Loaded query={query}>{(message) => <Contents message={message} />}</Loaded>
    </Panel>
  );
}
