import { ColorSwatch, Group, Table, Text, UnstyledButton } from '@mantine/core';
import { Pencil, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { colourOf } from '../../../core/present/chart.ts';
import { formatNumber, formatPercent } from '../../../core/present/format.ts';
import {
  type Topic,
  type TopicComparison,
  describePeak,
} from '../../../core/present/questions/topics.ts';
import { PostsLink } from '../../components/PostsLink.tsx';
import { useCase } from '../../shell/open-case.ts';
import { IconButton } from '../parts/buttons.tsx';

interface Props {
  comparison: TopicComparison;
  chosen: Topic;
  onChoose: (name: string) => void;
  onEdit: (topic: Topic) => void;
  onRemove: (name: string) => void;
}

export function TopicTable({ comparison, chosen, onChoose, onEdit, onRemove }: Props): ReactNode {
  const { zone } = useCase();
  const rows = comparison.topics.map((topic, index) => {
    const { name, query, posts, share, problem } = topic;
    const isChosen = name === chosen.name;
    return (
      <Table.Tr
        key={name}
        bg={isChosen ? 'var(--mantine-primary-color-light)' : undefined}
        onClick={() => onChoose(name)}
      >
        <Table.Td>
          <Group gap={6} wrap="nowrap">
            <ColorSwatch size={10} miw={10} color={colourOf({}, index)} withShadow={false} />
            <UnstyledButton fz="sm" aria-pressed={isChosen} title={query}>
              {name}
            </UnstyledButton>
          </Group>
        </Table.Td>
        <Table.Td ta="right">
          <PostsLink to={{ query }}>{formatNumber(posts)}</PostsLink>
        </Table.Td>
        <Table.Td ta="right">{formatPercent(share, 1)}</Table.Td>
        <Table.Td>
          {problem ? <Text c="red">{problem}</Text> : describePeak(topic, comparison, zone)}
        </Table.Td>
        <Table.Td py={0}>
          <Group gap={0} justify="end" wrap="nowrap">
            <IconButton label={`Change ${name}`} Icon={Pencil} onClick={() => onEdit(topic)} />
            <IconButton label={`Remove ${name}`} Icon={Trash2} onClick={() => onRemove(name)} />
          </Group>
        </Table.Td>
      </Table.Tr>
    );
  });
  return (
    <Table>
      <Table.Thead>
        <Table.Tr>
          <Table.Th>Topic</Table.Th>
          <Table.Th ta="right">Posts</Table.Th>
          <Table.Th ta="right">Share of all</Table.Th>
          <Table.Th colSpan={2}>Busiest ({zone})</Table.Th>
        </Table.Tr>
      </Table.Thead>
      <Table.Tbody>{rows}</Table.Tbody>
    </Table>
  );
}
