import { Chip, Group, Table } from '@mantine/core';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { comparisonRows } from '../../core/present/replay/comparison.ts';
import { answer } from '../api/client.ts';
import { Loaded } from '../components/Loaded.tsx';
import { Panel } from '../components/Panel.tsx';
import { useCase } from '../shell/open-case.ts';
import { replay, useRuns } from './reading.ts';

const FIRST_COMPARED = 3;

export function CompareTab({ run }: { run: number }): ReactNode {
  const { zone } = useCase();
  const kept = useRuns().data?.runs ?? [];
  const [chosen, setChosen] = useState(() =>
    [...new Set([run, ...kept.map(({ id }) => id)])].slice(0, FIRST_COMPARED).map(String),
  );
  const runs = chosen.map(Number).sort((a, b) => a - b);
  const query = useQuery({
    queryKey: ['replay', 'compare', runs],
    queryFn: () => answer(replay.runs.compare.$post({ json: { runs } })),
    placeholderData: keepPreviousData,
  });
  return (
    <Panel
      title="Runs side by side"
      lead="Rows that differ are in bold. To compare other rules, change them above and keep them as a run."
    >
      <Chip.Group multiple value={chosen} onChange={setChosen}>
        <Group gap={6} mb={6}>
          {kept.map(({ id, profile }) => (
            <Chip key={id} size="xs" value={`${id}`}>
              Run {id}: {profile.name}
            </Chip>
          ))}
        </Group>
      </Chip.Group>
      <Loaded query={query}>
        {(columns) => (
          <Table verticalSpacing={2}>
            <Table.Thead>
              <Table.Tr>
                <Table.Td w={220} />
                {columns.map(({ id }) => (
                  <Table.Th key={id}>Run {id}</Table.Th>
                ))}
              </Table.Tr>
            </Table.Thead>
            <Table.Tbody>
              {comparisonRows(columns, zone).map(([title, ...cells]) => (
                <Table.Tr key={title} fw={new Set(cells).size > 1 ? 600 : undefined}>
                  <Table.Th scope="row" fw={400} c="dimmed">
                    {title}
                  </Table.Th>
                  {cells.map((cell, index) => (
                    <Table.Td key={index}>{cell}</Table.Td>
                  ))}
                </Table.Tr>
              ))}
            </Table.Tbody>
          </Table>
        )}
      </Loaded>
    </Panel>
  );
}
