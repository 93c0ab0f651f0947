import { Button, Group, NativeSelect, SimpleGrid, Stack, Table, TextInput } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import type { TrainableTask } from '../../core/learning/catalogue.ts';
import type { LexiconEntry } from '../../core/learning/knowledge/lexicon.ts';
import { countOf, formatNumber } from '../../core/present/format.ts';
import { answer } from '../api/client.ts';
import { saveFile } from '../api/host.ts';
import { finished } from '../api/jobs.ts';
import { useAction } from '../api/queries.ts';
import { Empty } from '../components/Empty.tsx';
import { Loaded } from '../components/Loaded.tsx';
import { Panel } from '../components/Panel.tsx';
import { PostsLink } from '../components/PostsLink.tsx';
import { Term } from '../components/Term.tsx';
import { models } from './api.ts';
import { useInformativeLabel, useTask } from './train/task.tsx';

const SHOWN = 50;
const PART_NAMES: Record<string, string> = { all: 'All, merged', case: 'From this case' };

function Terms({ title, entries }: { title: string; entries: LexiconEntry[] }): ReactNode {
  const more = entries.length > SHOWN ? `, the strongest ${SHOWN} shown` : '';
  return (
    <Panel title={title} lead={countOf(entries.length, 'term') + more}>
      {entries.length === 0 ? (
        <Empty title="No term matches" />
      ) : (
        <Table>
          <Table.Thead>
            <Table.Tr>
              <Table.Th>Term</Table.Th>
              <Table.Th ta="right">
                <Term means="Pointwise mutual information with informative posts, less that with the others. A score of 3 means 8 times as common.">
                  Score
                </Term>
              </Table.Th>
              <Table.Th ta="right">Informative posts</Table.Th>
              <Table.Th ta="right">Others</Table.Th>
            </Table.Tr>
          </Table.Thead>
          <Table.Tbody ta="right">
            {entries.slice(0, SHOWN).map(({ term, score, informative, other }) => (
              <Table.Tr key={term}>
                <Table.Td ta="left">
                  <PostsLink to={{ query: term }}>{term}</PostsLink>
                </Table.Td>
                <Table.Td>{score.toFixed(1)}</Table.Td>
                <Table.Td>{formatNumber(informative)}</Table.Td>
                <Table.Td>{formatNumber(other)}</Table.Td>
              </Table.Tr>
            ))}
          </Table.Tbody>
        </Table>
      )}
    </Panel>
  );
}

function Extend({ tasks, onDone }: { tasks: TrainableTask[]; onDone: () => void }): ReactNode {
  const [task, taskControl] = useTask(tasks, 'Add terms from the labels');
  const [informative, labelControl] = useInformativeLabel(task);
  const json = { task: task.name, informative };
  const extending = useAction(() =>
    finished(answer(models['extend-lexicon'].$post({ json }))).then(onDone),
  );
  return (
    <Group gap="xs" align="end">
      {taskControl}
      {labelControl}
      <Button variant="default" loading={extending.isPending} onClick={() => extending.mutate()}>
        Extend
      </Button>
    </Group>
  );
}

export function LexiconPanel({ tasks }: { tasks: TrainableTask[] }): ReactNode {
  const [part, setPart] = useState('all');
  const [filter, setFilter] = useState('');
  const lexicon = useQuery({
    queryKey: ['models', 'lexicon', part],
    queryFn: () => answer(models.lexicon.$post({ json: { part } })),
    placeholderData: (earlier) => earlier,
  });
  const exporting = useAction(async () =>
    saveFile(await answer(models['export-lexicon'].$post({ json: { part } }))),
  );
  const save = (
    <Button variant="subtle" onClick={() => exporting.mutate()}>
      Save as CSV
    </Button>
  );
  return (
    <Loaded query={lexicon}>
      {({ parts, entries }) => {
        const matching = entries.filter(({ term }) => term.includes(filter.trim().toLowerCase()));
        return (
          <Stack gap="sm">
            <Panel
              title="Disaster lexicon"
              lead="The terms that set informative posts apart in past disasters. Each leads to its posts in this case."
              actions={save}
            >
              <Group justify="space-between" gap="xs">
                <Group gap="xs">
                  <NativeSelect
                    label="Lexicon"
                    data={parts.map((value) => ({ value, label: PART_NAMES[value] ?? value }))}
                    value={part}
                    onChange={(event) => setPart(event.currentTarget.value)}
                  />
                  <TextInput
                    label="Find a term"
                    value={filter}
                    onChange={(event) => setFilter(event.currentTarget.value)}
                  />
                </Group>
                {tasks.length > 0 && <Extend tasks={tasks} onDone={() => setPart('case')} />}
              </Group>
            </Panel>
            <SimpleGrid cols={{ base: 1, md: 2 }} spacing="sm">
              <Terms title="Disaster terms" entries={matching.filter(({ score }) => score > 0)} />
              <Terms
                title="Terms of other posts"
                entries={matching.filter(({ score }) => score <= 0).reverse()}
              />
            </SimpleGrid>
          </Stack>
        );
      }}
    </Loaded>
  );
}
