import { Button, Group, Kbd, Stack, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { formatNumber } from '../../../core/present/format.ts';
import { labelledPosts, UNSURE } from '../../../core/present/labels/queries.ts';
import { Panel } from '../../components/Panel.tsx';
import { PostsLink } from '../../components/PostsLink.tsx';
import { useTally } from '../api.ts';
import type { TaskProps } from '../desk.ts';
import { digitKeys, KEYED_LABELS, useKeys } from '../keys.ts';

interface Props extends TaskProps {
  /** What "no decision" is called here, and its key. */
  doubt: { name: string; key: string; criteria: string };
  disabled: boolean;
  onChoose: (label: string) => void;
}

export const UNSURE_CHOICE = { name: UNSURE, key: 'u', criteria: '' };

/** The task's labels, each with its key, its criteria and its posts so far. */
export function Choices({ task, goal, doubt, disabled, onChoose }: Props): ReactNode {
  const counts = useTally(goal).data?.counts;
  useKeys(disabled ? {} : { ...digitKeys(task, onChoose), [doubt.key]: () => onChoose(UNSURE) });
  const choices = [
    ...task.labels.map((label, place) => ({
      ...label,
      value: label.name,
      key: place < KEYED_LABELS ? String(place + 1) : '',
    })),
    { ...doubt, value: null },
  ];
  return (
    <Panel title={task.question || task.name}>
      <Stack gap={4}>
        {choices.map(({ name, value, key, criteria }) => {
          const posts = counts?.find(({ label }) => (label ?? UNSURE) === name)?.total ?? 0;
          return (
            <div key={name}>
              <Group justify="space-between" wrap="nowrap" gap="xs">
                <Button
                  variant="subtle"
                  color="gray"
                  c="var(--mantine-color-text)"
                  size="compact-sm"
                  px={2}
                  disabled={disabled}
                  aria-keyshortcuts={key}
                  leftSection={key && <Kbd size="xs">{key.toUpperCase()}</Kbd>}
                  onClick={() => onChoose(value ?? UNSURE)}
                >
                  {name}
                </Button>
                {posts > 0 && (
                  <Text size="xs" aria-label={`Posts labelled ${name}`}>
                    <PostsLink to={labelledPosts(task.name, value)}>
                      {formatNumber(posts)}
                    </PostsLink>
                  </Text>
                )}
              </Group>
              <Text size="xs" c="dimmed" pl={32} lh={1.3}>
                {criteria}
              </Text>
            </div>
          );
        })}
      </Stack>
    </Panel>
  );
}
