import { NavLink, Text } from '@mantine/core';
import type { ReactNode } from 'react';

interface Props {
  title: string;
  note: ReactNode;
  aside?: ReactNode;
  isChosen: boolean;
  onChoose: () => void;
}

/** An entry of a list beside a pane that shows the chosen one. */
export function Choice({ title, note, aside, isChosen, onChoose }: Props): ReactNode {
  return (
    <NavLink
      component="button"
      px={8}
      py={4}
      bdrs="sm"
      active={isChosen}
      aria-pressed={isChosen}
      label={
        <Text lineClamp={2} lh={1.3} dir="auto" style={{ overflowWrap: 'anywhere' }}>
          {title}
        </Text>
      }
      description={note}
      rightSection={aside}
      onClick={onChoose}
    />
  );
}
