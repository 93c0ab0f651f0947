import { List, Table } from '@mantine/core';
import type { ReactNode } from 'react';
import type { ModelEntry } from '../../../core/learning/catalogue.ts';
import { Panel } from '../../components/Panel.tsx';

export function CardPanel({ entry: { labels, card } }: { entry: ModelEntry }): ReactNode {
  const facts = Object.entries({
    Labels: [labels.join(', ')],
    Scores: card.scores.map(
      ({ test, measure, value }) => `${value.toFixed(3)} ${measure}: ${test}`,
    ),
    'Learned from': card.data,
    Method: [card.method],
    Languages: [card.languages],
    Licence: [card.licence],
    Limits: card.limits,
  });
  return (
    <Panel title="Model card">
      <Table highlightOnHover={false} fz="xs">
        <Table.Tbody>
          {facts.map(([name, lines]) => (
            <Table.Tr key={name}>
              <Table.Th scope="row" w={105} style={{ verticalAlign: 'top' }}>
                {name}
              </Table.Th>
              <Table.Td>
                <List size="xs" listStyleType="none" spacing={2} p={0}>
                  {lines.map((line) => (
                    <List.Item key={line}>{line}</List.Item>
                  ))}
                </List>
              </Table.Td>
            </Table.Tr>
          ))}
        </Table.Tbody>
      </Table>
    </Panel>
  );
}
