import { Table, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import type { TablePreview } from '../../../core/archive/reading/preview.ts';
import { formatPostTime } from '../../../core/present/post-time.ts';

/** The first posts of a table, as they would be stored. */
export function FirstPosts({
  table,
  isStale,
}: {
  table: TablePreview;
  isStale: boolean;
}): ReactNode {
  return (
    <div style={{ opacity: isStale ? 0.5 : 1 }} aria-busy={isStale}>
      <Table withTableBorder layout="fixed" aria-label="First posts">
        <Table.Thead>
          <Table.Tr>
            <Table.Th w={205}>Time</Table.Th>
            <Table.Th w={130}>Author</Table.Th>
            <Table.Th>Text</Table.Th>
            <Table.Th w={175}>Id</Table.Th>
          </Table.Tr>
        </Table.Thead>
        <Table.Tbody>
          {table.posts.map(({ id, time = null, dateOnly = false, author, text }, row) => (
            <Table.Tr key={row}>
              {[formatPostTime({ time, dateOnly }, 'UTC'), author, text, id].map((cell, column) => (
                <Table.Td key={column}>
                  <Text truncate dir="auto" title={cell}>
                    {cell}
                  </Text>
                </Table.Td>
              ))}
            </Table.Tr>
          ))}
        </Table.Tbody>
      </Table>
      {table.notes.length > 0 && (
        <Text size="xs" c="dimmed" mt={6}>
          Among the first records: {table.notes.join(' ')}
        </Text>
      )}
    </div>
  );
}
