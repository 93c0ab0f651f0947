import '../questions.css';
import { Group, Text } from '@mantine/core';
import type { ReactNode } from 'react';

/** Panels side by side. `widths` is a CSS grid template. */
export function Columns({ widths, children }: { widths: string; children: ReactNode }): ReactNode {
  return (
    <div className="question-columns" style={{ gridTemplateColumns: widths }}>
      {children}
    </div>
  );
}

export function DividedList({ children }: { children: ReactNode }): ReactNode {
  return <ul className="divided-list">{children}</ul>;
}

/** An item of a `DividedList`, with its buttons at the end. */
export function Item({
  actions,
  children,
}: {
  actions?: ReactNode;
  children: ReactNode;
}): ReactNode {
  return (
    <Group component="li" justify="space-between" align="start" wrap="nowrap" gap="sm">
      <div style={{ minWidth: 0, flex: 1 }}>{children}</div>
      <Group gap={4} wrap="nowrap" style={{ flexShrink: 0 }}>
        {actions}
      </Group>
    </Group>
  );
}

export function Note({ children }: { children: ReactNode }): ReactNode {
  return (
    <Text size="xs" c="dimmed" component="div">
      {children}
    </Text>
  );
}
