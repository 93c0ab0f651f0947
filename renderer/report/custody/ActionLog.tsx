import { Pagination, Table, Text, TextInput } from '@mantine/core';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import type { LogEntry } from '../../../core/case/log.ts';
import { formatTime } from '../../../core/present/format.ts';
import { describeDetails, summariseDetails } from '../../../core/present/report/log-entry.ts';
import { answer } from '../../api/client.ts';
import { Empty } from '../../components/Empty.tsx';
import { Loaded } from '../../components/Loaded.tsx';
import { Panel } from '../../components/Panel.tsx';
import { Term } from '../../components/Term.tsx';
import { useCase } from '../../shell/open-case.ts';
import { report } from '../api.ts';

const PAGE_ENTRIES = 50;
const CHAINED =
  'Each entry’s hash covers the entry before, so none can be changed or removed unnoticed.';

function Entries({ entries }: { entries: LogEntry[] }): ReactNode {
  const { zone } = useCase();
  if (entries.length === 0) return <Empty title="No entry holds those words" />;
  return (
    <Table fz="xs" layout="fixed">
      <Table.Thead>
        <Table.Tr>
          <Table.Th w={52}>No.</Table.Th>
          <Table.Th w={140}>Time ({zone})</Table.Th>
          <Table.Th w={70}>Who</Table.Th>
          <Table.Th>Action</Table.Th>
        </Table.Tr>
      </Table.Thead>
      <Table.Tbody>
        {entries.map(({ id, time, who, action, details, hash }) => (
          <Table.Tr key={id} style={{ verticalAlign: 'top', overflowWrap: 'anywhere' }}>
            <Table.Td title={hash}>{id}</Table.Td>
            <Table.Td>{formatTime(Date.parse(time), zone, 'second')}</Table.Td>
            <Table.Td>{who}</Table.Td>
            <Table.Td title={describeDetails(details)}>
              <Text inherit lineClamp={2}>
                <b>{action}</b> {summariseDetails(details)}
              </Text>
            </Table.Td>
          </Table.Tr>
        ))}
      </Table.Tbody>
    </Table>
  );
}

export function ActionLog(): ReactNode {
  const [{ text, page }, setView] = useState({ text: '', page: 1 });
  const json = { text, limit: PAGE_ENTRIES, offset: (page - 1) * PAGE_ENTRIES };
  const log = useQuery({
    queryKey: ['report', 'log', json],
    queryFn: () => answer(report.log.$post({ json })),
    placeholderData: keepPreviousData,
    // Searching adds to the log without reloading the screens.
    staleTime: 0,
  });
  const lead = (
    <>
      Every import, label, search, run and export, newest first,{' '}
      <Term means={CHAINED}>hash-chained</Term>.
    </>
  );
  const filter = (
    <TextInput
      aria-label="Filter the log"
      placeholder="Filter"
      value={text}
      onChange={({ target }) => setView({ text: target.value, page: 1 })}
    />
  );
  return (
    <Panel title="Action log" lead={lead} actions={filter} flex={1} style={{ overflowY: 'auto' }}>
      <Loaded query={log}>
        {({ total, entries }) => (
          <>
            <Entries entries={entries} />
            <Pagination
              mt="xs"
              size="sm"
              hideWithOnePage
              withControls={false}
              total={Math.ceil(total / PAGE_ENTRIES)}
              value={page}
              onChange={(next) => setView({ text, page: next })}
            />
          </>
        )}
      </Loaded>
    </Panel>
  );
}
