import { Stack, Text } from '@mantine/core';
import type { ReactNode } from 'react';

interface Props {
  title: string;
  /** Why there is nothing, and what would change that. */
  children?: ReactNode;
  action?: ReactNode;
}

export function Empty({ title, children, action }: Props): ReactNode {
  return (
    <Stack align="center" gap={6} p="lg" ta="center">
      <Text fw={600}>{title}</Text>
      <Text c="dimmed" maw={460} component="div" style={{ textWrap: 'balance' }}>
        {children}
      </Text>
      {action}
    </Stack>
  );
}
