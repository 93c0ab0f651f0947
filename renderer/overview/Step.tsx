import { NavLink } from '@mantine/core';
import { Check, ChevronRight, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { COLOURS } from '../../core/present/chart.ts';

interface StepProps {
  title: string;
  detail: string;
  Icon: LucideIcon;
  isDone?: boolean;
  onOpen: () => void;
}

/** Something for the analyst to decide, which leads to where it is decided. */
export function Step({ title, detail, Icon, isDone, onOpen }: StepProps): ReactNode {
  return (
    <NavLink
      component="button"
      px={6}
      py={4}
      bdrs="sm"
      label={title}
      description={detail}
      leftSection={
        isDone ? (
          <Check size={16} color={COLOURS.green} role="img" aria-label="Done" />
        ) : (
          <Icon size={16} aria-hidden />
        )
      }
      rightSection={<ChevronRight size={14} aria-hidden />}
      styles={{
        label: { fontWeight: 600 },
        description: { overflowWrap: 'anywhere', lineHeight: 1.35 },
      }}
      onClick={onOpen}
    />
  );
}
