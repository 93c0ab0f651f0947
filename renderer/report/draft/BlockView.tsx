import { Image, Paper, Table, Text } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { formatNumber } from '../../../core/present/format.ts';
import { postsQuery } from '../../../core/present/query.ts';
import type { Block, Citation, Statement } from '../../../core/report/section.ts';
import type { PostView } from '../../../core/search/posts.ts';
import { answer } from '../../api/client.ts';
import { Chart } from '../../components/chart/Chart.tsx';
import { Loaded } from '../../components/Loaded.tsx';
import { Panel } from '../../components/Panel.tsx';
import { PostsLink } from '../../components/PostsLink.tsx';
import { PostCard } from '../../posts/PostCard.tsx';
import { report } from '../api.ts';
import { InReport } from '../PinButton.tsx';

function Evidence({ cite }: { cite?: Citation }): ReactNode {
  if (!cite) return null;
  return (
    <PostsLink to={'posts' in cite ? { query: postsQuery(cite.posts) } : cite}>Posts</PostsLink>
  );
}

export function Cited({ text, cite }: Statement): ReactNode {
  return (
    <Text size="md">
      {text}{' '}
      <Text span size="xs">
        <Evidence cite={cite} />
      </Text>
    </Text>
  );
}

function TableView({ title, columns, rows }: Extract<Block, { kind: 'table' }>): ReactNode {
  const align = (column: number): 'right' | undefined =>
    rows.every(({ cells }) => typeof cells[column] === 'number') ? 'right' : undefined;
  return (
    <Panel title={title}>
      <Table>
        <Table.Thead>
          <Table.Tr>
            {columns.map((name, column) => (
              <Table.Th key={column} ta={align(column)}>
                {name}
              </Table.Th>
            ))}
            <Table.Th aria-label="Evidence" />
          </Table.Tr>
        </Table.Thead>
        <Table.Tbody>
          {rows.map(({ cells, cite }, row) => (
            <Table.Tr key={row}>
              {cells.map((cell, column) => (
                <Table.Td key={column} ta={align(column)}>
                  {typeof cell === 'number' ? formatNumber(cell) : cell}
                </Table.Td>
              ))}
              <Table.Td ta="right">
                <Evidence cite={cite} />
              </Table.Td>
            </Table.Tr>
          ))}
        </Table.Tbody>
      </Table>
    </Panel>
  );
}

function MapView({ title, points, cite }: Extract<Block, { kind: 'map' }>): ReactNode {
  const drawing = useQuery({
    queryKey: ['drawn map', points],
    queryFn: () => answer(report.map.$post({ json: points })),
  });
  return (
    <Panel title={title} actions={<Evidence cite={cite} />}>
      <Loaded query={drawing}>
        {({ svg }) => (
          <Image
            bg="white"
            p="xs"
            alt={title}
            src={`data:image/svg+xml,${encodeURIComponent(svg)}`}
          />
        )}
      </Loaded>
    </Panel>
  );
}

export function BlockView({ block, posts }: { block: Block; posts: PostView[] }): ReactNode {
  switch (block.kind) {
    case 'text':
      return <Cited {...block} />;
    case 'table':
      return block.rows.length > 0 && <TableView {...block} />;
    case 'map':
      return block.points.length > 0 && <MapView {...block} />;
    case 'chart':
      return (
        <InReport value>
          <Chart spec={block.chart} lead={<Evidence cite={block.cite} />} />
        </InReport>
      );
    case 'quote': {
      const post = posts.find(({ seq }) => seq === block.post);
      return (
        post && (
          <Paper withBorder p="xs">
            <Text fw={600}>{block.note}</Text>
            <PostCard
              post={post}
              aside={
                <Text size="xs">
                  <Evidence cite={{ posts: [post.seq] }} />
                </Text>
              }
            />
          </Paper>
        )
      );
    }
  }
}
