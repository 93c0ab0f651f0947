import { Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { Note } from './layout.tsx';

interface Props {
  label: string;
  /** A line beneath the figure. */
  note?: ReactNode;
  children: ReactNode;
}

/** A headline figure under its name. */
export function Figure({ label, note, children }: Props): ReactNode {
  return (
    <div role="group" aria-label={label} style={{ minWidth: 0 }}>
      <Note>{label}</Note>
      <Text size="lg" fw={600} lh={1.3} component="div">
        {children}
      </Text>
      <Note>{note}</Note>
    </div>
  );
}
