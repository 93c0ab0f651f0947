import { Button, Group, Progress, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import type { JobStatus } from '../../core/jobs/board.ts';
import { cancelJob } from '../api/jobs.ts';

export function JobProgress({
  job: { id, title, stage, fraction },
}: {
  job: JobStatus;
}): ReactNode {
  return (
    <Group gap="sm" wrap="nowrap" w="100%">
      <Text size="xs" truncate w="45%" ta="left">
        {stage || title}…
      </Text>
      <Progress
        flex={1}
        size="sm"
        aria-label="Progress"
        value={100 * (fraction ?? 1)}
        animated={fraction === undefined}
      />
      <Button size="compact-xs" variant="subtle" onClick={() => cancelJob(id)}>
        Cancel
      </Button>
    </Group>
  );
}
