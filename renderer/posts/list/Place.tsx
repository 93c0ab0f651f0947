import { Group, NumberInput, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { formatNumber } from '../../../core/present/format.ts';
import type { LongList } from './long-list.ts';

interface Props {
  list: LongList;
  total: number;
}

/** The scroll bar of a long list. */
export function PlaceSlider({ list, total }: Props): ReactNode {
  return (
    <input
      className="post-place"
      type="range"
      aria-label="Place in the list"
      tabIndex={-1}
      max={total - 1}
      value={list.first}
      onChange={(event) => list.show(event.currentTarget.valueAsNumber, 'start')}
    />
  );
}

/** Which rows are in view, and a way to any other. */
export function PlaceFooter({ list, total }: Props): ReactNode {
  const goTo = (typed: string): void => {
    const row = Number(typed.replace(/\D/g, ''));
    if (row > 0) list.show(Math.min(total, row) - 1, 'start');
  };
  const [from, to] = [list.first, list.last].map((row) => formatNumber(Math.min(total, row + 1)));
  return (
    <Group justify="space-between" px="sm" h={30} bg="var(--canvas)" style={{ flexShrink: 0 }}>
      <Text size="xs" c="dimmed">
        Rows {from}–{to} of {formatNumber(total)}
      </Text>
      {list.isLong && (
        <NumberInput
          aria-label="Go to row"
          placeholder="Go to row…"
          variant="unstyled"
          w={96}
          hideControls
          allowDecimal={false}
          allowNegative={false}
          thousandSeparator
          onKeyDown={(event) => event.key === 'Enter' && goTo(event.currentTarget.value)}
        />
      )}
    </Group>
  );
}
