import { SimpleGrid, Stack } from '@mantine/core';
import type { ReactNode } from 'react';
import type { RunSummary } from '../../../core/bursts/review/summary.ts';
import { countOf } from '../../../core/present/format.ts';
import { Chart } from '../../components/chart/Chart.tsx';
import { Empty } from '../../components/Empty.tsx';
import type { Reading } from '../reading.ts';
import { EventTable } from './EventTable.tsx';

export function AlertsTab({
  reading,
  summary,
}: {
  reading: Reading;
  summary: RunSummary;
}): ReactNode {
  const { timeline, histogram, daily, replayed, profile } = summary;
  const classifier = profile.watch === 'keywords' && profile.classifier;
  const dailyChart = daily.series.length > 0 && (
    <Chart
      spec={daily}
      height={190}
      lead={
        classifier ? `As the model “${classifier.model}” sorts them.` : 'Click a bar for its posts.'
      }
    />
  );
  if (!timeline || !histogram) {
    return (
      <Stack gap="sm">
        <Empty title="No alerts">
          Nothing that this profile watches rose above its usual level in{' '}
          {countOf(replayed, 'post')}. An archive that begins when its subject is already common has
          no rise to find: try a background from a quiet time, or the profile “any”.
        </Empty>
        {dailyChart}
      </Stack>
    );
  }
  return (
    <Stack gap="sm">
      <Chart
        spec={timeline}
        height={Math.max(190, 115 + 18 * (timeline.y.categories?.length ?? 0))}
        lead="Each point is an alert, from green (unusual) to red (most unusual). Click one for its posts."
      />
      <EventTable reading={reading} summary={summary} />
      <SimpleGrid cols={2} spacing="sm">
        <Chart spec={histogram} height={190} lead="Click a bar for the posts of those events." />
        {dailyChart}
      </SimpleGrid>
    </Stack>
  );
}
