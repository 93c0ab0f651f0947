import { Alert, Button, ScrollArea, Table, Text } from '@mantine/core';
import { type ReactNode, useMemo } from 'react';
import type { StoredExperiment } from '../../../core/learning/evaluate.ts';
import { toCsv } from '../../../core/present/csv.ts';
import { curveChart } from '../../../core/present/models/charts.ts';
import {
  formatCell,
  type ResultCell,
  type ResultTable,
} from '../../../core/present/models/results.ts';
import type { Selection } from '../../../core/present/selection.ts';
import { saveContent } from '../../api/host.ts';
import { useAction } from '../../api/queries.ts';
import { Chart } from '../../components/chart/Chart.tsx';
import { Panel } from '../../components/Panel.tsx';
import { shade } from '../shade.ts';

function TablePanel({
  table: { title, columns, rows, shaded },
}: {
  table: ResultTable;
}): ReactNode {
  const saving = useAction(() =>
    saveContent(
      `${title}.csv`,
      toCsv(
        columns,
        rows.map((row) => row.map(formatCell)),
      ),
    ),
  );
  const scores = rows.flat().filter((cell) => typeof cell === 'number');
  const [lowest, highest] = [Math.min(...scores), Math.max(...scores)];
  const background = (cell: ResultCell): string | undefined =>
    shaded && typeof cell === 'number'
      ? shade(((cell - lowest) / (highest - lowest || 1)) ** 2, 'teal')
      : undefined;
  const save = (
    <Button variant="subtle" onClick={() => saving.mutate()}>
      Save as CSV
    </Button>
  );
  return (
    <Panel title={title} actions={save}>
      <ScrollArea.Autosize mah={360} type="auto">
        <Table stickyHeader>
          <Table.Thead>
            <Table.Tr>
              {columns.map((column) => (
                <Table.Th key={column}>{column}</Table.Th>
              ))}
            </Table.Tr>
          </Table.Thead>
          <Table.Tbody>
            {rows.map((row, at) => (
              <Table.Tr key={at}>
                {row.map((cell, column) => (
                  <Table.Td key={column} bg={background(cell)}>
                    {formatCell(cell)}
                  </Table.Td>
                ))}
              </Table.Tr>
            ))}
          </Table.Tbody>
        </Table>
      </ScrollArea.Autosize>
    </Panel>
  );
}

interface Props {
  result: StoredExperiment & { stale: boolean };
  /** The labelled posts that it was run on. */
  posts: Selection;
}

export function ResultView({ result, posts: { query } }: Props): ReactNode {
  const { reading, notes, stale, curves, tables } = result;
  const spec = useMemo(() => curves && curveChart(curves, { query }), [curves, query]);
  return (
    <>
      {stale && (
        <Alert color="yellow" p="xs">
          The labels have changed since this ran.
        </Alert>
      )}
      <Text>{[reading, ...notes].join(' ')}</Text>
      {spec && <Chart spec={spec} height={280} />}
      {tables.map((table) => (
        <TablePanel key={table.title} table={table} />
      ))}
    </>
  );
}
