import { ColorSwatch, Group } from '@mantine/core';
import type { ReactNode } from 'react';
import { COLOURS } from '../../core/present/chart.ts';
import type { Level } from '../../core/present/replay/levels.ts';

/** An alert colour, always with its name. */
export function LevelBadge({ level }: { level: Level }): ReactNode {
  return (
    <Group component="span" display="inline-flex" gap={6} wrap="nowrap">
      <ColorSwatch component="span" color={COLOURS[level]} size={10} withShadow={false} />
      {level}
    </Group>
  );
}
