import { Button, Group, SegmentedControl, Stack, Text } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useMemo, useState } from 'react';
import { formatNumber } from '../../../core/present/format.ts';
import {
  describeTransitions,
  PERIOD_NAMES,
  type PeriodMethod,
  periodQuery,
  PERIODS,
  periodsChart,
  type PeriodsOverTime,
} from '../../../core/present/labels/periods.ts';
import { answer } from '../../api/client.ts';
import { finished } from '../../api/jobs.ts';
import { useAction } from '../../api/queries.ts';
import { Chart } from '../../components/chart/Chart.tsx';
import { Empty } from '../../components/Empty.tsx';
import { Loaded } from '../../components/Loaded.tsx';
import { PostsLink } from '../../components/PostsLink.tsx';
import { useCase } from '../../shell/open-case.ts';
import { periods } from '../api.ts';
import { DictionaryEditor } from './DictionaryEditor.tsx';
import { Explanations } from './Explanations.tsx';

const METHODS: { value: PeriodMethod; label: string }[] = [
  { value: 'period', label: 'Afterword’s model' },
  { value: 'tweet4act', label: 'Tweet4act’s rules' },
];

function Totals({ found }: { found: PeriodsOverTime }): ReactNode {
  return (
    <Text size="xs" c="dimmed">
      {found.query ? 'Informative posts' : 'Posts'}:
      {PERIODS.map((period) => (
        <Text key={period} span inherit ml="xs">
          <PostsLink to={{ query: periodQuery(found, period) }}>
            {formatNumber(found.totals[period])} {PERIOD_NAMES[period].toLowerCase()}
          </PostsLink>
        </Text>
      ))}
    </Text>
  );
}

function OverTime({ found }: { found: PeriodsOverTime }): ReactNode {
  const { zone } = useCase();
  const spec = useMemo(() => periodsChart(found), [found]);
  if (found.bars.length > 0) return <Chart spec={spec} lead={describeTransitions(found, zone)} />;
  return <Empty title="These posts have no dates">Their periods go by their words alone.</Empty>;
}

export function PeriodsTab(): ReactNode {
  const [method, setMethod] = useState<PeriodMethod>('period');
  const [isEditing, setEditing] = useState(false);
  const json = { method };
  const overTime = useQuery({
    queryKey: ['periods', method],
    queryFn: () => answer(periods['over-time'].$post({ json })),
  });
  const classify = useAction(() => finished(answer(periods.classify.$post({ json }))));
  const find = (text: string): ReactNode => (
    <Button loading={classify.isPending} onClick={() => classify.mutate()}>
      {text}
    </Button>
  );
  return (
    <Stack gap="xs">
      <Group gap="xs">
        <SegmentedControl<PeriodMethod>
          aria-label="Method"
          data={METHODS}
          value={method}
          onChange={setMethod}
        />
        {overTime.data && <Totals found={overTime.data} />}
        <Button variant="default" ml="auto" onClick={() => setEditing(true)}>
          Edit the dictionary
        </Button>
        {overTime.data?.stale && find('Bring up to date')}
      </Group>
      <Loaded query={overTime}>
        {(found) =>
          found ? (
            <OverTime found={found} />
          ) : (
            <Empty title="No periods yet" action={find('Find periods')}>
              Each post is placed before, during or after the event.
            </Empty>
          )
        }
      </Loaded>
      <Explanations />
      {isEditing && (
        <DictionaryEditor onSaved={() => classify.mutate()} onClose={() => setEditing(false)} />
      )}
    </Stack>
  );
}
