import { Anchor, Badge, Code, Table } from '@mantine/core';
import type { ReactNode } from 'react';
import type { Source } from '../../core/archive/sources.ts';
import { describeTally, skippedInAll, totalOf } from '../../core/present/archive/tally.ts';
import { countOf, formatNumber } from '../../core/present/format.ts';
import { term } from '../../core/present/query.ts';
import { Panel } from '../components/Panel.tsx';
import { PostsLink } from '../components/PostsLink.tsx';
import { Term } from '../components/Term.tsx';

interface Props {
  sources: Source[];
  shown: number;
  onShow: (id: number) => void;
}

const DIGEST_SHOWN = 12;

function Row({ source, shown, onShow }: Omit<Props, 'sources'> & { source: Source }): ReactNode {
  const { id, name, withdrawn, kept } = source;
  return (
    <Table.Tr
      onClick={() => onShow(id)}
      bg={id === shown ? 'var(--mantine-primary-color-light)' : undefined}
      c={withdrawn ? 'dimmed' : undefined}
    >
      <Table.Td>{id}</Table.Td>
      <Table.Td style={{ overflowWrap: 'anywhere' }}>
        <Anchor component="button" ta="left" aria-current={id === shown}>
          {name}
        </Anchor>{' '}
        {withdrawn && <Badge color="gray">Withdrawn</Badge>}
      </Table.Td>
      <Table.Td>{source.formatTitle}</Table.Td>
      <Table.Td ta="right">{formatNumber(source.records)}</Table.Td>
      <Table.Td ta="right">
        {withdrawn || kept === 0 ? (
          formatNumber(kept)
        ) : (
          <PostsLink to={{ query: term('source', id) }}>{formatNumber(kept)}</PostsLink>
        )}
      </Table.Td>
      <Table.Td ta="right">{formatNumber(source.duplicates)}</Table.Td>
      <Table.Td ta="right">{formatNumber(skippedInAll(source))}</Table.Td>
      <Table.Td>
        <Code title={source.sha256}>{source.sha256.slice(0, DIGEST_SHOWN)}</Code>
      </Table.Td>
    </Table.Tr>
  );
}

export function SourceTable({ sources, ...choice }: Props): ReactNode {
  const inPlay = sources.filter(({ withdrawn }) => !withdrawn);
  const lead = `${countOf(inPlay.length, 'file')} in the case: ${describeTally(totalOf(inPlay), { reasons: false })}`;
  return (
    <Panel title="Files" lead={lead}>
      <Table.ScrollContainer minWidth={700} maxHeight={200} type="native">
        <Table stickyHeader>
          <Table.Thead>
            <Table.Tr>
              <Table.Th w={40}>No.</Table.Th>
              <Table.Th>File</Table.Th>
              <Table.Th>Format</Table.Th>
              <Table.Th ta="right">Records</Table.Th>
              <Table.Th ta="right">Kept</Table.Th>
              <Table.Th ta="right">
                <Term means="Records of a post that the case held already, from this file or an earlier one.">
                  Duplicates
                </Term>
              </Table.Th>
              <Table.Th ta="right">Skipped</Table.Th>
              <Table.Th w={120}>
                <Term means="A fingerprint of the file. Anyone with the same file gets the same one.">
                  SHA-256
                </Term>
              </Table.Th>
            </Table.Tr>
          </Table.Thead>
          <Table.Tbody>
            {sources.map((source) => (
              <Row key={source.id} source={source} {...choice} />
            ))}
          </Table.Tbody>
        </Table>
      </Table.ScrollContainer>
    </Panel>
  );
}
