import { ActionIcon, Badge, Checkbox, Group, Text, UnstyledButton } from '@mantine/core';
import { ChevronDown, ChevronUp } from 'lucide-react';
import type { ReactNode } from 'react';
import { sectionStates } from '../../../core/present/report/section-state.ts';
import type { DraftSection } from '../../../core/report/draft/draft.ts';
import { answer } from '../../api/client.ts';
import { report, useReportChange } from '../api.ts';

interface Props {
  sections: DraftSection[];
  shown: string;
  onChoose: (id: string) => void;
}

const MOVES = [
  { direction: 'up', step: -1, Icon: ChevronUp },
  { direction: 'down', step: 1, Icon: ChevronDown },
];

/** The sections in order, to choose from, move and drop. */
export function Outline({ sections, shown, onChoose }: Props): ReactNode {
  const move = useReportChange((json: { id: string; position: number }) =>
    answer(report.move.$post({ json })),
  );
  const drop = useReportChange((json: { id: string; dropped: boolean }) =>
    answer(report.section.$post({ json })),
  );
  const rows = sections.map((section, index) => {
    const { id, title, edit } = section;
    const [state] = sectionStates(section) as (string | undefined)[];
    const isDropping = drop.isPending && drop.variables.id === id;
    const moves = MOVES.map(({ direction, step, Icon }) => (
      <ActionIcon
        key={direction}
        size="sm"
        aria-label={`Move ${direction}`}
        disabled={!(index + step in sections)}
        bg="none"
        onClick={() => move.mutate({ id, position: index + 1 + step })}
      >
        <Icon size={14} />
      </ActionIcon>
    ));
    return (
      <Group
        key={id}
        role="listitem"
        gap={6}
        px={6}
        wrap="nowrap"
        bdrs="sm"
        bg={id === shown ? 'var(--mantine-primary-color-light)' : undefined}
      >
        <Checkbox
          aria-label={`Include ${title}`}
          checked={!(isDropping ? drop.variables.dropped : edit.dropped)}
          onChange={({ target }) => drop.mutate({ id, dropped: !target.checked })}
        />
        <UnstyledButton
          flex={1}
          miw={0}
          py={4}
          aria-current={id === shown}
          onClick={() => onChoose(id)}
        >
          <Text truncate c={edit.dropped ? 'dimmed' : undefined}>
            {title}
          </Text>
        </UnstyledButton>
        {state && (
          <Badge size="sm" fw={500} color={state === 'out of date' ? 'orange' : 'gray'}>
            {state}
          </Badge>
        )}
        {id === shown && <ActionIcon.Group>{moves}</ActionIcon.Group>}
      </Group>
    );
  });
  return (
    <>
      <div role="list" aria-label="Sections">
        {rows}
      </div>
      <Text size="xs" c="dimmed">
        Limits, methods, sources and evidence always follow. To add to the report, star a post or
        pin a chart or a search.
      </Text>
    </>
  );
}
