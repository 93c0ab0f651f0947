import { Group, NativeSelect, NavLink, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import {
  type Filling,
  formatCommonest,
  formatLead,
  type InfoboxRow,
  isReportedOnce,
} from '../../../core/present/facts/infobox.ts';
import { countOf } from '../../../core/present/format.ts';
import { answer } from '../../api/client.ts';
import { useAction } from '../../api/queries.ts';
import { Empty } from '../../components/Empty.tsx';
import { Panel } from '../../components/Panel.tsx';
import { facts } from '../api.ts';
import { useFactsView } from '../view.ts';

const FROM = [
  { value: 'both', label: 'Posts and pages' },
  { value: 'posts', label: 'Posts only' },
  { value: 'pages', label: 'Pages only' },
];

function noteOf(row: InfoboxRow): string {
  const { lead } = row;
  if (!lead || row.type === 'places') return '';
  const support = lead.verdict === 'pinned' ? 'pinned by you' : countOf(lead.authors, 'report');
  const commonest = formatCommonest(row);
  return commonest ? `${support}; repeated most: ${commonest}` : support;
}

function Line({ row, isChosen }: { row: InfoboxRow; isChosen: boolean }): ReactNode {
  const isWeak = !row.lead || (row.lead.authors < 2 && row.lead.verdict !== 'pinned');
  const label = (
    <Group justify="space-between" wrap="nowrap" align="start" gap="xs">
      <Text span flex={row.type === 'places' ? 'none' : undefined}>
        {row.title}
      </Text>
      <Text span ta="right" fw={isWeak ? 400 : 600} c={isWeak ? 'dimmed' : undefined}>
        {formatLead(row) || 'all rejected'}
      </Text>
    </Group>
  );
  return (
    <NavLink
      component="button"
      py={2}
      px={6}
      active={isChosen}
      aria-pressed={isChosen}
      label={label}
      description={noteOf(row)}
      styles={{ description: { textAlign: 'right', marginTop: 0, fontSize: 11 } }}
      onClick={() =>
        useFactsView.setState({ attribute: row.attribute, place: undefined, value: undefined })
      }
    />
  );
}

export function InfoboxPanel({
  rows,
  chosen,
  from,
}: {
  rows: InfoboxRow[];
  chosen?: InfoboxRow;
  from: Filling;
}): ReactNode {
  const fill = useAction((filling: Filling) =>
    answer(facts.from.$post({ json: { from: filling } })),
  );
  const choice = (
    <NativeSelect
      aria-label="Filled from"
      data={FROM}
      value={from}
      onChange={(event) => fill.mutate(event.currentTarget.value as Filling)}
    />
  );
  const lone = rows.filter(isReportedOnce);
  const lines = (shown: InfoboxRow[]): ReactNode =>
    shown.map((row) => <Line key={row.attribute} row={row} isChosen={row === chosen} />);
  return (
    <Panel title="Infobox" lead="Best-supported figures" actions={choice}>
      {lines(rows.filter((row) => !isReportedOnce(row)))}
      {lone.length > 0 && (
        <NavLink
          component="button"
          py={2}
          px={6}
          c="dimmed"
          label={`Reported only once (${lone.length})`}
          childrenOffset={0}
          defaultOpened={lone.some((row) => row === chosen)}
        >
          {lines(lone)}
        </NavLink>
      )}
      {rows.length === 0 && (
        <Empty title="Nothing gives a figure">
          No toll or measurement of this kind of event was found. Choose another kind of event, add
          saved pages, or add the words that these posts use under “What to read”.
        </Empty>
      )}
    </Panel>
  );
}
