import { Button, Group, Paper, Stack, Table, Text } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import type { Decision } from '../../core/labels/decide.ts';
import { formatTime } from '../../core/present/format.ts';
import { describeDecision } from '../../core/present/labels/decisions.ts';
import { threadPosts } from '../../core/present/labels/threads.ts';
import { postsQuery } from '../../core/present/query.ts';
import { answer } from '../api/client.ts';
import { Empty } from '../components/Empty.tsx';
import { Loaded } from '../components/Loaded.tsx';
import { PostsLink } from '../components/PostsLink.tsx';
import { useCase } from '../shell/open-case.ts';
import { save, tasks, useDecisions } from './api.ts';
import type { TaskProps } from './desk.ts';
import { LabelMenu } from './LabelMenu.tsx';

const PAGE = 50;

/** A revision is a new decision on the same posts. The earlier one stays on record. */
function revise(task: string, { thread, post, posts, how, note }: Decision, label: string): void {
  const json = { task, label, note: note ?? undefined };
  if (thread !== null) {
    void save(() => answer(tasks.thread.$post({ json: { ...json, thread } })));
  } else if (post) {
    const read = { seq: post.seq, check: how === 'check', copies: posts > 1 };
    void save(() => answer(tasks.post.$post({ json: { ...json, ...read } })));
  }
}

function Row({ task, decision }: Pick<TaskProps, 'task'> & { decision: Decision }): ReactNode {
  const { zone } = useCase();
  const { id, post, thread, note, who, time, model } = decision;
  const undo = (): void =>
    void save(() => answer(tasks.undo.$post({ json: { task: task.name, decision: id } })));
  return (
    <Table.Tr>
      <Table.Td>
        <Text fw={600}>{describeDecision(decision)}</Text>
        {post && <PostsLink to={{ query: postsQuery([post.seq]) }}>{post.text}</PostsLink>}
        {thread !== null && <PostsLink to={threadPosts(thread)}>The thread’s posts</PostsLink>}
        {note && <Text fs="italic">{note}</Text>}
      </Table.Td>
      <Table.Td c="dimmed" fz="xs">
        {who}, {formatTime(Date.parse(time), zone)}
        <div>{model && `Offered by ${model}`}</div>
      </Table.Td>
      <Table.Td>
        <Group gap={4} justify="end" wrap="nowrap">
          {(post !== null || thread !== null) && (
            <LabelMenu
              task={task}
              shown="Change"
              doubt={post ? undefined : 'incoherent'}
              onChoose={(label) => revise(task.name, decision, label)}
            />
          )}
          <Button size="compact-xs" variant="default" onClick={undo}>
            Undo
          </Button>
        </Group>
      </Table.Td>
    </Table.Tr>
  );
}

export function DecisionList({ task }: TaskProps): ReactNode {
  const { zone } = useCase();
  const [limit, setLimit] = useState(PAGE);
  const decisions = useDecisions(task.name, limit);
  const table = (rows: Decision[]): ReactNode => (
    <Stack gap="xs" align="center">
      <Table layout="fixed">
        <Table.Thead>
          <Table.Tr>
            <Table.Th>Decision, newest first</Table.Th>
            <Table.Th w={260}>Who and when ({zone})</Table.Th>
            <Table.Th w={150} aria-label="Actions" />
          </Table.Tr>
        </Table.Thead>
        <Table.Tbody>
          {rows.map((decision) => (
            <Row key={decision.id} task={task} decision={decision} />
          ))}
        </Table.Tbody>
      </Table>
      {rows.length === limit && (
        <Button variant="default" onClick={() => setLimit(2 * limit)}>
          Show earlier ones
        </Button>
      )}
    </Stack>
  );
  const none = (
    <Empty title="No decisions yet">Each is listed here, to be changed or undone.</Empty>
  );
  return (
    <Paper component="section" aria-label="Decisions" withBorder p="sm">
      <Loaded query={decisions}>{(rows) => (rows.length > 0 ? table(rows) : none)}</Loaded>
    </Paper>
  );
}
