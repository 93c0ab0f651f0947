import { Button, NativeSelect, Popover, SimpleGrid } from '@mantine/core';
import type { ReactNode } from 'react';
import type { Keyword } from '../../../core/bursts/profile.ts';
import { type Level, LEVELS } from '../../../core/present/replay/levels.ts';

interface Props {
  keywords: Keyword[];
  onChange: (word: string, level: Level) => void;
}

/** The level from which each keyword is notified. */
export function KeywordLevels({ keywords, onChange }: Props): ReactNode {
  return (
    <Popover position="bottom-start" shadow="md" trapFocus returnFocus>
      <Popover.Target>
        <Button variant="default">Keyword levels</Button>
      </Popover.Target>
      <Popover.Dropdown mah={400} style={{ overflow: 'auto' }}>
        <SimpleGrid cols={5} spacing="xs" verticalSpacing={6}>
          {keywords.map(({ word, level }, index) => (
            <NativeSelect
              key={index}
              label={word}
              value={level}
              data={LEVELS.toReversed()}
              onChange={({ target }) => onChange(word, target.value as Level)}
            />
          ))}
        </SimpleGrid>
      </Popover.Dropdown>
    </Popover>
  );
}
