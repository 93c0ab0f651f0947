import { Button, Grid, Group, Kbd, Paper, Stack, Text, TextInput } from '@mantine/core';
import { type ComponentProps, type ReactNode, useRef, useState } from 'react';
import { describeDecision } from '../../../core/present/labels/decisions.ts';
import { useDecisions } from '../api.ts';
import type { TaskProps } from '../desk.ts';
import { useKeys } from '../keys.ts';
import { Choices } from './Choices.tsx';
import { ProgressCharts, ProgressPanel } from './Progress.tsx';
import { isUndoneByKey, type Queue, type Turn } from './queue.ts';

interface Props extends TaskProps {
  queue: Queue<Turn>;
  doubt: ComponentProps<typeof Choices>['doubt'];
  /** The name of the region that holds the card. */
  title: string;
  /** The card's least height, so that what is below it stays put from one offer to the next. */
  height: number;
  children: ReactNode;
}

const keyCap = (key: string): ReactNode => <Kbd size="xs">{key}</Kbd>;

/** What the queues of posts and of threads share: the labels, the note, skip and undo. */
export function QueueFrame(props: Props): ReactNode {
  const { task, goal, queue, doubt, title, height, children } = props;
  const [note, setNote] = useState('');
  const noteField = useRef<HTMLInputElement>(null);
  const newest = useDecisions(task.name, 1).data?.at(0);
  const choose = (label: string): void => {
    queue.decide(label, note);
    setNote('');
  };
  const skip = (): void => {
    queue.skip();
    setNote('');
  };
  useKeys({ s: skip, z: queue.undo, n: () => noteField.current?.focus() });

  return (
    <Grid gap="sm">
      <Grid.Col span={8}>
        <Stack gap="xs">
          <Paper component="section" aria-label={title} withBorder p="sm" mih={height}>
            {children}
          </Paper>
          <Group gap="xs" wrap="nowrap">
            <TextInput
              ref={noteField}
              aria-label="Note"
              placeholder="A note for this decision"
              w={220}
              leftSection={keyCap('N')}
              value={note}
              onChange={({ target }) => setNote(target.value)}
              onKeyDown={({ key, currentTarget }) => {
                if (key === 'Enter' || key === 'Escape') currentTarget.blur();
              }}
            />
            <Button
              variant="default"
              leftSection={keyCap('S')}
              disabled={!queue.current}
              onClick={skip}
            >
              Skip
            </Button>
            <Button
              variant="default"
              leftSection={keyCap('Z')}
              disabled={!newest || !isUndoneByKey(newest)}
              onClick={queue.undo}
            >
              Undo
            </Button>
            <Text size="xs" c="dimmed" role="status" aria-label="Last decision" flex={1} truncate>
              {newest && isUndoneByKey(newest) && `Saved. ${describeDecision(newest)}`}
            </Text>
          </Group>
          <ProgressCharts goal={goal} />
        </Stack>
      </Grid.Col>
      <Grid.Col span={4}>
        <Stack gap="xs">
          <Choices
            task={task}
            goal={goal}
            doubt={doubt}
            disabled={!queue.current}
            onChoose={choose}
          />
          <ProgressPanel goal={goal} />
        </Stack>
      </Grid.Col>
    </Grid>
  );
}
