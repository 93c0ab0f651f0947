import { Anchor, Code, Group, Modal, NativeSelect, Pagination, Table, Text } from '@mantine/core';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import type { Source } from '../../../core/archive/sources.ts';
import { skippedInAll } from '../../../core/present/archive/tally.ts';
import { formatNumber } from '../../../core/present/format.ts';
import { answer } from '../../api/client.ts';
import { Loaded } from '../../components/Loaded.tsx';
import { sources } from '../api.ts';

const PAGE_ROWS = 5;
const SHOWN_CHARACTERS = 20_000;

function Record({ source, position }: { source: number; position: number }): ReactNode {
  const record = useQuery({
    queryKey: ['record', source, position],
    queryFn: () => answer(sources.record.$post({ json: { source, position } })),
  });
  return (
    <Loaded query={record}>
      {({ written }) => (
        <Code block style={{ whiteSpace: 'pre-wrap', overflowWrap: 'anywhere' }}>
          {written.length > SHOWN_CHARACTERS ? `${written.slice(0, SHOWN_CHARACTERS)}…` : written}
        </Code>
      )}
    </Loaded>
  );
}

/** Each skipped record of a source, with its place and its reason. */
export function SkippedRecords({ source }: { source: Source }): ReactNode {
  const [{ reason, page }, setView] = useState({ reason: '', page: 1 });
  const [opened, setOpened] = useState<number>();
  const total = skippedInAll(source);
  const wanted = {
    source: source.id,
    reason: reason || undefined,
    offset: (page - 1) * PAGE_ROWS,
    limit: PAGE_ROWS,
  };
  const skipped = useQuery({
    queryKey: ['skipped', wanted],
    queryFn: () => answer(sources.skipped.$post({ json: wanted })),
    placeholderData: keepPreviousData,
  });
  if (total === 0) return <Text c="dimmed">No record was skipped.</Text>;
  const reasons = Object.entries(source.skipped).map(([value, count]) => ({
    value,
    label: `${value} (${formatNumber(count)})`,
  }));
  return (
    <div>
      <Group gap="xs" wrap="nowrap">
        <Text fw={600} style={{ whiteSpace: 'nowrap' }}>
          Skipped records
        </Text>
        <NativeSelect
          aria-label="Reason"
          data={[{ value: '', label: `All reasons (${formatNumber(total)})` }, ...reasons]}
          value={reason}
          onChange={(event) => setView({ reason: event.currentTarget.value, page: 1 })}
        />
        <Pagination
          ml="auto"
          size="xs"
          withPages={false}
          hideWithOnePage
          total={Math.ceil((source.skipped[reason] ?? total) / PAGE_ROWS)}
          value={page}
          onChange={(next) => setView({ reason, page: next })}
          getControlProps={(control) => ({ 'aria-label': `${control} page` })}
        />
      </Group>
      <Loaded query={skipped}>
        {(rows) => (
          <Table verticalSpacing={2} aria-label="Skipped records">
            <Table.Tbody>
              {rows.map((row) => (
                <Table.Tr key={row.position}>
                  <Table.Td>
                    <Anchor component="button" onClick={() => setOpened(row.position)}>
                      Record {formatNumber(row.position)}
                    </Anchor>
                  </Table.Td>
                  <Table.Td>line {formatNumber(row.line)}</Table.Td>
                  <Table.Td>{row.reason}</Table.Td>
                </Table.Tr>
              ))}
            </Table.Tbody>
          </Table>
        )}
      </Loaded>
      {opened !== undefined && (
        <Modal
          opened
          size="xl"
          title={`Record ${formatNumber(opened)}, as the file has it`}
          onClose={() => setOpened(undefined)}
        >
          <Record source={source.id} position={opened} />
        </Modal>
      )}
    </div>
  );
}
