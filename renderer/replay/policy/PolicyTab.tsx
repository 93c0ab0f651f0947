import { Alert, Anchor, Button, Checkbox, Grid, NativeSelect, Stack, Table } from '@mantine/core';
import { type ReactNode, useMemo, useState } from 'react';
import { toCsv } from '../../../core/present/csv.ts';
import { countOf } from '../../../core/present/format.ts';
import { describeRange } from '../../../core/present/post-time.ts';
import {
  cutOffRule,
  levelRule,
  MEASURES,
  policyCells,
  type PolicyRow,
  POLICY_COLUMNS,
  tradeOffChart,
} from '../../../core/present/replay/policy.ts';
import { answer } from '../../api/client.ts';
import { saveContent } from '../../api/host.ts';
import { useAction } from '../../api/queries.ts';
import { Chart } from '../../components/chart/Chart.tsx';
import { Loaded } from '../../components/Loaded.tsx';
import { Panel } from '../../components/Panel.tsx';
import { Term } from '../../components/Term.tsx';
import { useCase } from '../../shell/open-case.ts';
import { useSelection } from '../../shell/view.ts';
import { move, type Reading, replay, usePlace, useReview } from '../reading.ts';

function Rows({ rows, onTry }: { rows: PolicyRow[]; onTry: (row: PolicyRow) => void }): ReactNode {
  return (
    <Table horizontalSpacing={6} style={{ whiteSpace: 'nowrap' }}>
      <Table.Thead>
        <Table.Tr>
          <Table.Th>
            <Term means="The least level, and the least share of an event’s posts that the classifier must take for real reports.">
              Rules
            </Term>
          </Table.Th>
          {MEASURES.map(({ title, means }) => (
            <Table.Th key={title} ta="right">
              <Term means={means}>{title}</Term>
            </Table.Th>
          ))}
        </Table.Tr>
      </Table.Thead>
      <Table.Tbody>
        {rows.map((row) => {
          const name = `${levelRule(row.level)}, ${cutOffRule(row.minPositiveShare)}`;
          return (
            <Table.Tr
              key={name}
              aria-current={row.current}
              bg={row.current ? 'var(--mantine-primary-color-light)' : undefined}
            >
              <Table.Td>
                <Anchor component="button" onClick={() => onTry(row)}>
                  {name}
                </Anchor>
              </Table.Td>
              {MEASURES.map(({ title, of }) => (
                <Table.Td key={title} ta="right">
                  {of(row)}
                </Table.Td>
              ))}
            </Table.Tr>
          );
        })}
      </Table.Tbody>
    </Table>
  );
}

function Policy({ rows }: { rows: PolicyRow[] }): ReactNode {
  const { rules } = usePlace();
  const [chosen, setChosen] = useState<string>();
  const chart = useMemo(() => tradeOffChart(rows), [rows]);
  const save = useAction(() =>
    saveContent('alert policy.csv', toCsv(POLICY_COLUMNS, rows.map(policyCells))),
  );
  const current = rows.find((row) => row.current) ?? rows[0];
  const levels = [...new Set(rows.map((row) => levelRule(row.level)))];
  const hasCutOffs = rows.length > levels.length;
  const level = chosen ?? levelRule(current.level);
  const tryRules = ({ level, minPositiveShare }: PolicyRow): void =>
    move({ rules: { ...rules, level, ...(hasCutOffs && { minPositiveShare }) } });
  const actions = (
    <>
      {hasCutOffs && (
        <NativeSelect
          aria-label="Level to list"
          data={levels}
          value={level}
          onChange={({ target }) => setChosen(target.value)}
        />
      )}
      <Button variant="default" onClick={() => save.mutate()}>
        Save as CSV
      </Button>
    </>
  );
  const lead =
    current.unmarked > 0 && `${countOf(current.unmarked, 'notification')} still to mark. `;
  return (
    <Grid gap="sm">
      <Grid.Col span={{ base: 12, lg: 8 }}>
        <Panel
          title="What if the rules had been different?"
          lead={<>{lead}Click a row to try its rules.</>}
          actions={actions}
        >
          <Rows
            rows={rows.filter((row) => !hasCutOffs || levelRule(row.level) === level)}
            onTry={tryRules}
          />
        </Panel>
      </Grid.Col>
      <Grid.Col span={{ base: 12, lg: 4 }}>
        {current.recall === null ? (
          <Alert color="gray" title="Mark some events first">
            Precision and recall need your verdicts. Mark events real or false, those that were
            filtered out as well as those that were notified.
            <Button
              display="block"
              mt="xs"
              onClick={() => move({ tab: 'Alerts', list: 'unmarked', page: 1 })}
            >
              Mark events
            </Button>
          </Alert>
        ) : (
          <Chart spec={chart} height={300} lead="Up and to the left is better." />
        )}
      </Grid.Col>
    </Grid>
  );
}

export function PolicyTab({ reading }: { reading: Reading }): ReactNode {
  const { zone } = useCase();
  const { from, to } = useSelection();
  const [isLimited, setLimited] = useState(false);
  const isBrushed = from !== undefined || to !== undefined;
  const asked = { ...reading, ...(isLimited && { from, to }) };
  const query = useReview('policy', asked, (request) =>
    answer(replay.review.policy.$post(request)),
  );
  return (
    <Stack gap="sm">
      <Checkbox
        disabled={!isBrushed}
        checked={isLimited && isBrushed}
        onChange={({ target }) => setLimited(target.checked)}
        label={
          isBrushed
            ? `Only the events of the selected period: ${describeRange({ query: '', from, to }, zone)}`
            : 'Only the events of one period (drag over the timeline above to choose it)'
        }
      />
      <Loaded query={query}>{(rows) => <Policy rows={rows} />}</Loaded>
    </Stack>
  );
}
