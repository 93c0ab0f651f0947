import { Group, Paper, type PaperProps, Text, Title } from '@mantine/core';
import type { ReactNode } from 'react';

interface Props extends PaperProps {
  title: string;
  lead?: ReactNode;
  actions?: ReactNode;
  children: ReactNode;
}

/** A titled part of a screen. Tests find it as the region of that name. */
export function Panel({ title, lead, actions, children, ...paper }: Props): ReactNode {
  return (
    <Paper component="section" aria-label={title} withBorder p="sm" miw={0} {...paper}>
      <Group justify="space-between" align="start" wrap="nowrap" gap="xs" mb={6}>
        <div>
          <Title order={2}>{title}</Title>
          <Text size="xs" c="dimmed" component="div">
            {lead}
          </Text>
        </div>
        <Group gap={4} wrap="nowrap" style={{ flexShrink: 0 }}>
          {actions}
        </Group>
      </Group>
      {children}
    </Paper>
  );
}
