import { Button, Code, List, SimpleGrid, Stack, Table, Text } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import type { Source } from '../../../core/archive/sources.ts';
import { describeTally } from '../../../core/present/archive/tally.ts';
import { type Field, FIELDS } from '../../../core/present/archive/fields.ts';
import { countOf, formatTime } from '../../../core/present/format.ts';
import { answer } from '../../api/client.ts';
import { refresh, useAction } from '../../api/queries.ts';
import { Panel } from '../../components/Panel.tsx';
import { analyseCase } from '../../shell/analyse.ts';
import { useCase } from '../../shell/open-case.ts';
import { sources } from '../api.ts';
import { importFiles } from '../import-flow.tsx';
import { ProvenanceForm } from './ProvenanceForm.tsx';
import { SkippedRecords } from './SkippedRecords.tsx';
import { WithdrawDialog } from './WithdrawDialog.tsx';

const DATE_ORDERS = { dmy: 'day first', mdy: 'month first' };

function Facts({ source }: { source: Source }): ReactNode {
  const { zone } = useCase();
  const when = (time: string | null): string | null =>
    time && `${formatTime(Date.parse(time), zone)} ${zone}`;
  const { map = {}, timezone, dateOrder, encoding } = source.settings;
  const columns = Object.entries(map).flatMap(([field, column]) =>
    column ? `${FIELDS[field as Field]}: ${column}` : [],
  );
  const facts = {
    'SHA-256': <Code fz={11}>{source.sha256}</Code>,
    'Out of': source.container && (
      <>
        {source.container} <Code fz={11}>{source.containerSha256}</Code>
      </>
    ),
    Size: countOf(source.bytes, 'byte'),
    Imported: when(source.imported),
    Withdrawn: when(source.withdrawn),
    'Read as': [source.formatTitle, encoding, timezone, dateOrder && DATE_ORDERS[dateOrder]]
      .filter(Boolean)
      .join(', '),
    Columns: columns.join(' · '),
  };
  return (
    <Table
      withRowBorders={false}
      highlightOnHover={false}
      verticalSpacing={1}
      horizontalSpacing={0}
    >
      <Table.Tbody>
        {Object.entries(facts).map(
          ([name, value]) =>
            value && (
              <Table.Tr key={name}>
                <Table.Th w={76} scope="row" c="dimmed" fw={400} style={{ verticalAlign: 'top' }}>
                  {name}
                </Table.Th>
                <Table.Td style={{ overflowWrap: 'anywhere' }}>{value}</Table.Td>
              </Table.Tr>
            ),
        )}
      </Table.Tbody>
    </Table>
  );
}

export function SourceDetail({ source }: { source: Source }): ReactNode {
  const [isWithdrawing, setIsWithdrawing] = useState(false);
  const importAgain = useAction(async () => {
    const copy = await answer(sources.copy.$post({ json: { source: source.id } }));
    const { encoding } = source.settings;
    if (!(await importFiles([copy], { alwaysAsk: true, encoding }))) return;
    await refresh();
    await analyseCase();
  });
  const again = (name: string): ReactNode => (
    <Button variant="default" loading={importAgain.isPending} onClick={() => importAgain.mutate()}>
      {name}
    </Button>
  );
  const actions = source.withdrawn ? (
    again('Import again…')
  ) : (
    <>
      {source.settings.map && again('Take labels from a column…')}
      <Button variant="default" onClick={() => setIsWithdrawing(true)}>
        Withdraw…
      </Button>
    </>
  );
  return (
    <Panel
      title={source.name}
      lead={describeTally(source, { reasons: false })}
      actions={actions}
      style={{ overflowWrap: 'anywhere' }}
    >
      <SimpleGrid cols={2} spacing="lg">
        <Stack gap="xs">
          <Facts source={source} />
          <ProvenanceForm source={source} />
        </Stack>
        <Stack gap="xs">
          {source.notes.length > 0 && (
            <div>
              <Text fw={600}>Worth knowing</Text>
              <List size="sm">
                {source.notes.map((note) => (
                  <List.Item key={note}>{note}</List.Item>
                ))}
              </List>
            </div>
          )}
          <SkippedRecords source={source} />
        </Stack>
      </SimpleGrid>
      {isWithdrawing && <WithdrawDialog source={source} onClose={() => setIsWithdrawing(false)} />}
    </Panel>
  );
}
