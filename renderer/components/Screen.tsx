import { Group, Stack, Text, Title } from '@mantine/core';
import type { ReactNode } from 'react';

interface Props {
  title: string;
  /** What the screen answers, in a few plain words. */
  lead?: ReactNode;
  actions?: ReactNode;
  /** Takes exactly the height of the window, for a screen that scrolls its own parts. */
  fill?: boolean;
  children: ReactNode;
}

export function Screen({ title, lead, actions, fill, children }: Props): ReactNode {
  return (
    <Stack gap="sm" h={fill ? '100%' : undefined}>
      <Group justify="space-between" gap="sm">
        <Group gap="sm" align="baseline">
          <Title order={1}>{title}</Title>
          <Text c="dimmed" component="div">
            {lead}
          </Text>
        </Group>
        <Group gap="xs">{actions}</Group>
      </Group>
      {children}
    </Stack>
  );
}
