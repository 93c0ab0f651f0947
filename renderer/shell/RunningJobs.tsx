import { Anchor, Paper, Progress, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { cancelJob, useRunningJobs } from '../api/jobs.ts';

export function RunningJobs(): ReactNode {
  const { running } = useRunningJobs();
  return running.map(({ id, title, stage, fraction }) => (
    <Paper key={id} withBorder p={8} role="status" aria-label={title}>
      <Text size="xs" fw={600}>
        {title}
      </Text>
      <Text size="xs" c="dimmed" lineClamp={2} style={{ overflowWrap: 'anywhere' }}>
        {stage}
      </Text>
      <Progress
        aria-label={`${title}: progress`}
        size="sm"
        my={4}
        value={100 * (fraction ?? 1)}
        animated={fraction === undefined}
      />
      <Anchor component="button" size="xs" onClick={() => cancelJob(id)}>
        Cancel
      </Anchor>
    </Paper>
  ));
}
