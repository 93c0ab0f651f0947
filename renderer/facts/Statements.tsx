import { NativeSelect, Table, TextInput } from '@mantine/core';
import { useDebouncedValue } from '@mantine/hooks';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { Search } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { StatementGroup } from '../../core/facts/statements.ts';
import { formatNumber, formatTime } from '../../core/present/format.ts';
import { narrow, term } from '../../core/present/query.ts';
import { answer } from '../api/client.ts';
import { Empty } from '../components/Empty.tsx';
import { Loaded } from '../components/Loaded.tsx';
import { Panel } from '../components/Panel.tsx';
import { PostsLink } from '../components/PostsLink.tsx';
import { Term } from '../components/Term.tsx';
import { useCase } from '../shell/open-case.ts';
import { useSelection } from '../shell/view.ts';
import { facts } from './api.ts';

type Kind = StatementGroup['kind'];

const KINDS: { value: Kind; label: string }[] = [
  { value: 'triplet', label: 'Who did what (triplets)' },
  { value: 'central', label: 'What the subject is (central pairs)' },
  { value: 'root', label: 'The main action (root pairs)' },
  { value: 'prepositional', label: 'Where, when and why (prepositional pairs)' },
];
const TYPING_MS = 250;

function StatementTable({ groups }: { groups: StatementGroup[] }): ReactNode {
  const { zone } = useCase();
  const selection = useSelection();
  const isTriplet = groups[0].kind === 'triplet';
  return (
    <Table stickyHeader stickyHeaderOffset={-12}>
      <Table.Thead>
        <Table.Tr>
          {(isTriplet ? ['Subject', 'Predicate', 'Object'] : ['Attribute', 'Value']).map(
            (title) => (
              <Table.Th key={title}>{title}</Table.Th>
            ),
          )}
          <Table.Th ta="right">
            <Term means="Differently worded posts that say it. Retweets and copies count once.">
              Wordings
            </Term>
          </Table.Th>
          <Table.Th ta="right">Posts</Table.Th>
          <Table.Th>First in this archive ({zone})</Table.Th>
        </Table.Tr>
      </Table.Thead>
      <Table.Tbody>
        {groups.map(({ gist, subject, predicate, object, wordings, posts, first }) => (
          <Table.Tr key={gist}>
            {isTriplet && <Table.Td>{subject}</Table.Td>}
            <Table.Td fw={600}>{predicate}</Table.Td>
            <Table.Td>{object}</Table.Td>
            <Table.Td ta="right">{formatNumber(wordings)}</Table.Td>
            <Table.Td ta="right">
              <PostsLink to={narrow(selection, term('statement', gist))}>
                {formatNumber(posts)}
              </PostsLink>
            </Table.Td>
            <Table.Td>{first === null ? 'undated' : formatTime(first, zone)}</Table.Td>
          </Table.Tr>
        ))}
      </Table.Tbody>
    </Table>
  );
}

/** The triplets and textual pairs of the selected posts. */
export function Statements(): ReactNode {
  const selection = useSelection();
  const [kind, setKind] = useState<Kind>('triplet');
  const [typed, setTyped] = useState('');
  const [words] = useDebouncedValue(typed, TYPING_MS);
  const json = { selection, kind, words };
  const statements = useQuery({
    queryKey: ['facts', 'statements', json],
    queryFn: () => answer(facts.statements.$post({ json })),
    placeholderData: keepPreviousData,
  });
  const actions = (
    <>
      <NativeSelect
        aria-label="Kind of statement"
        data={KINDS}
        value={kind}
        onChange={(event) => setKind(event.currentTarget.value as Kind)}
      />
      <TextInput
        aria-label="Search statements"
        placeholder="Search statements"
        maxLength={200}
        leftSection={<Search size={13} />}
        value={typed}
        onChange={(event) => setTyped(event.currentTarget.value)}
      />
    </>
  );
  return (
    <Panel
      title="What the selected posts state"
      lead="Read from the grammar of English posts, the most often worded first"
      actions={actions}
    >
      <Loaded query={statements}>
        {(groups) =>
          groups.length > 0 ? (
            <StatementTable groups={groups} />
          ) : (
            <Empty title="No statements match">
              Try other words or a wider selection. In a large case only the most repeated posts are
              parsed.
            </Empty>
          )
        }
      </Loaded>
    </Panel>
  );
}
