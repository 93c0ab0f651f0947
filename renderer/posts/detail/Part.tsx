import { Stack, Table, Title } from '@mantine/core';
import type { ReactNode } from 'react';

/** A titled part of the detail pane. */
export function Part({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <Stack component="section" aria-label={title} gap={6}>
      <Title order={3}>{title}</Title>
      {children}
    </Stack>
  );
}

/** Names with their values. Rows without a value are left out. */
export function Fields({ rows }: { rows: [name: string, value: ReactNode][] }): ReactNode {
  return (
    <Table
      fz="xs"
      layout="fixed"
      horizontalSpacing={0}
      verticalSpacing={2}
      highlightOnHover={false}
      withRowBorders={false}
    >
      <Table.Tbody style={{ verticalAlign: 'top', overflowWrap: 'anywhere' }}>
        {rows
          .filter(([, value]) => Boolean(value))
          .map(([name, value], index) => (
            <Table.Tr key={index}>
              <Table.Th scope="row" w={104} pr={8} fw={400} c="dimmed">
                {name}
              </Table.Th>
              <Table.Td style={{ whiteSpace: 'pre-wrap' }}>{value}</Table.Td>
            </Table.Tr>
          ))}
      </Table.Tbody>
    </Table>
  );
}
