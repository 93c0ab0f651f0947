import { ActionIcon, Code, Popover, ScrollArea, Table } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { CircleHelp } from 'lucide-react';
import type { ReactNode } from 'react';
import { answer } from '../../api/client.ts';
import { Loaded } from '../../components/Loaded.tsx';
import { search } from '../api.ts';

function Syntax(): ReactNode {
  const syntax = useQuery({
    queryKey: ['search', 'syntax'],
    queryFn: () => answer(search.syntax.$get()),
  });
  return (
    <Loaded query={syntax}>
      {(entries) => (
        <Table fz="xs" verticalSpacing={3} highlightOnHover={false}>
          <Table.Tbody>
            {entries.map(({ example, help }) => (
              <Table.Tr key={example}>
                <Table.Td style={{ whiteSpace: 'nowrap' }}>
                  <Code>{example}</Code>
                </Table.Td>
                <Table.Td>{help}</Table.Td>
              </Table.Tr>
            ))}
          </Table.Tbody>
        </Table>
      )}
    </Loaded>
  );
}

export function SyntaxHelp(): ReactNode {
  return (
    <Popover width={640} position="bottom-end" shadow="md" trapFocus returnFocus>
      <Popover.Target>
        <ActionIcon aria-label="Search syntax" title="Search syntax">
          <CircleHelp size={16} />
        </ActionIcon>
      </Popover.Target>
      <Popover.Dropdown p="xs">
        <ScrollArea.Autosize mah="75vh" type="auto" viewportProps={{ tabIndex: 0 }}>
          <Syntax />
        </ScrollArea.Autosize>
      </Popover.Dropdown>
    </Popover>
  );
}
