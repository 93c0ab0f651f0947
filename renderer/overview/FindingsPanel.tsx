import './overview.css';
import { Alert, Button, Group, Skeleton, Stack, Text } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { RefreshCw } from 'lucide-react';
import type { ReactNode } from 'react';
import { answer, client } from '../api/client.ts';
import { Cancelled, useAction } from '../api/queries.ts';
import { Empty } from '../components/Empty.tsx';
import { Failure } from '../components/Loaded.tsx';
import { Panel } from '../components/Panel.tsx';
import { DividedList } from '../questions/parts/layout.tsx';
import { analyseCase, useInterruption } from '../shell/analyse.ts';
import { FindingRow, type Findings } from './FindingRow.tsx';
import { JobProgress } from './JobProgress.tsx';
import type { Progress } from './progress.ts';
import { rankOf } from './subjects.ts';

/** While the analyses run, their findings appear this often. */
const REFRESH_MS = 4000;
const PLACEHOLDER_ROWS = [0, 1, 2];

/** Why the findings are not whole or not current, and how to mend that. */
function callFor(
  state: 'never' | 'stale',
  error?: Error,
): { colour: string; why: string; action: string } {
  if (error instanceof Cancelled) {
    const why = 'You cancelled the analyses, so some findings are missing or out of date.';
    return { colour: 'orange', why, action: 'Finish them' };
  }
  if (error) {
    const why = `The analyses failed, so some findings are missing or out of date. ${error.message}`;
    return { colour: 'red', why, action: 'Try again' };
  }
  if (state === 'never') {
    const why = 'The analyses have not been run on these posts yet.';
    return { colour: 'cyan', why, action: 'Run the analyses' };
  }
  const why =
    'Findings in grey are out of date: the posts or the kind of event have changed since they were made.';
  return { colour: 'orange', why, action: 'Run the analyses again' };
}

function CallToRun({ state }: { state: 'never' | 'stale' }): ReactNode {
  const { colour, why, action } = callFor(state, useInterruption().error);
  const run = useAction(analyseCase);
  return (
    <Alert color={colour} px="sm" py={6} mb={4}>
      <Group justify="space-between" wrap="nowrap">
        <Text>{why}</Text>
        <Button
          flex="none"
          leftSection={<RefreshCw size={14} />}
          loading={run.isPending}
          onClick={() => run.mutate()}
        >
          {action}
        </Button>
      </Group>
    </Alert>
  );
}

function Placeholders(): ReactNode {
  return (
    <Stack gap="sm" my="xs" role="status" aria-label="Loading">
      {PLACEHOLDER_ROWS.map((row) => (
        <Group key={row} gap="sm" wrap="nowrap" align="start">
          <Skeleton h={14} w={184} />
          <Skeleton h={32} flex={1} />
        </Group>
      ))}
    </Stack>
  );
}

/** The coverage is shown above the findings, so it is left out of them. */
function shownOf(sections: Findings[]): Findings[] {
  return sections
    .filter(({ id, findings }) => id !== 'coverage' && findings.length > 0)
    .sort((a, b) => rankOf(a.id) - rankOf(b.id));
}

export function FindingsPanel({ importing, analysing, state }: Progress): ReactNode {
  const { data, error } = useQuery({
    queryKey: ['findings'],
    queryFn: () => answer(client('review').findings.$get()),
    select: shownOf,
    refetchInterval: analysing ? REFRESH_MS : false,
  });
  const job = importing ?? analysing;
  const need = state === 'current' && data?.some(({ stale }) => stale) ? 'stale' : state;
  return (
    <Panel title="Findings">
      {job && <JobProgress job={job} />}
      {!job && need && need !== 'current' && <CallToRun state={need} />}
      {error && <Failure error={error} />}
      <DividedList>
        {data?.map((section) => (
          <FindingRow key={section.id} {...section} />
        ))}
      </DividedList>
      {!error && (!data || analysing) && <Placeholders />}
      {!job && need === 'current' && data?.length === 0 && (
        <Empty title="Nothing stands out">
          The analyses found no burst, figure, place or repeated post. You can still search and
          label the posts.
        </Empty>
      )}
    </Panel>
  );
}
