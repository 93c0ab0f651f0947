import { Progress, SimpleGrid, Stack, Text } from '@mantine/core';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { type ReactNode, useMemo } from 'react';
import type { Estimates } from '../../../core/labels/queue/progress.ts';
import { countOf, formatNumber } from '../../../core/present/format.ts';
import { foundChart, learningChart } from '../../../core/present/labels/curves.ts';
import { describeUnfound } from '../../../core/present/labels/decisions.ts';
import { answer } from '../../api/client.ts';
import { Chart } from '../../components/chart/Chart.tsx';
import { Empty } from '../../components/Empty.tsx';
import { Failure } from '../../components/Loaded.tsx';
import { Panel } from '../../components/Panel.tsx';
import { Term } from '../../components/Term.tsx';
import { LABELS, queue, useTally } from '../api.ts';
import type { Goal } from '../desk.ts';

const RECENT_READS = 50;
const CHART_HEIGHT = 170;

function useEstimates(goal: Goal): UseQueryResult<Estimates> {
  return useQuery({
    queryKey: [LABELS, 'estimates', goal],
    queryFn: () => answer(queue.estimates.$post({ json: goal })),
  });
}

export function ProgressPanel({ goal }: { goal: Goal }): ReactNode {
  const tally = useTally(goal).data;
  const estimates = useEstimates(goal);
  if (!tally) return null;
  const labelled = tally.counts.reduce((sum, { total }) => sum + total, 0);
  const posts = labelled + tally.unlabelled;
  const recent = tally.reads.slice(-RECENT_READS);
  return (
    <Panel title="Progress">
      <Stack gap={6}>
        <Progress aria-label="Share labelled" size="sm" value={(100 * labelled) / (posts || 1)} />
        <Text>
          {formatNumber(labelled)} of {countOf(posts, 'post')} labelled;{' '}
          {formatNumber(tally.reads.length)} read one by one.
        </Text>
        {recent.length > 1 && (
          <Text>
            “{goal.label}” in {recent.filter(Boolean).length} of the last {recent.length} read.
          </Text>
        )}
        {estimates.data && <Text>{describeUnfound(estimates.data, goal.label)}</Text>}
        {estimates.error && <Failure error={estimates.error} />}
        <Text size="xs" c="dimmed">
          Estimates rest on{' '}
          <Term means="Posts drawn at random from the unlabelled ones. The model is scored without having seen them, their near-copies or their threads. Ranges are 95% intervals.">
            spot checks
          </Term>{' '}
          alone.
        </Text>
      </Stack>
    </Panel>
  );
}

export function ProgressCharts({ goal: { task, label } }: { goal: Goal }): ReactNode {
  const reads = useTally({ task, label }).data?.reads;
  const curve = useEstimates({ task, label }).data?.curve;
  const found = useMemo(() => foundChart(task, label, reads ?? []), [task, label, reads]);
  const learning = useMemo(() => learningChart(curve ?? []), [curve]);
  if (!reads?.length) return null;
  return (
    <SimpleGrid cols={2} spacing="xs">
      <Chart spec={found} height={CHART_HEIGHT} />
      {curve?.length ? (
        <Chart
          spec={learning}
          height={CHART_HEIGHT}
          lead={
            <Term means="Precision: how often the model is right when it gives the label. Recall: the share of the posts with the label that it catches.">
              How well the model does
            </Term>
          }
        />
      ) : (
        <Panel title={learning.title}>
          <Empty title="Too few spot checks">
            The model is scored once there are ten, three of them “{label}”.
          </Empty>
        </Panel>
      )}
    </SimpleGrid>
  );
}
