import { Button, Group, Paper } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { PRESETS } from '../../../core/present/labels/presets.ts';
import { useAction } from '../../api/queries.ts';
import { Empty } from '../../components/Empty.tsx';
import { importLabels, startPreset } from './actions.ts';
import { TaskEditor } from './TaskEditor.tsx';

export function FirstTask(): ReactNode {
  const [isDefining, setDefining] = useState(false);
  const start = useAction(startPreset);
  const importing = useAction(importLabels);
  const choices = (
    <Group gap="xs" mt="xs">
      <Button onClick={() => start.mutate(PRESETS.relevance)}>Relevant or not</Button>
      <Button variant="default" onClick={() => start.mutate(PRESETS['fire-2016'])}>
        Seven relief topics
      </Button>
      <Button variant="default" onClick={() => setDefining(true)}>
        Define a task
      </Button>
      <Button variant="default" loading={importing.isPending} onClick={() => importing.mutate()}>
        Import labels
      </Button>
    </Group>
  );
  return (
    <Paper withBorder p="xl">
      <Empty title="What do you want to find?" action={choices}>
        Label whole threads or single posts with one key each. Afterword learns as you go, offers
        the posts that are most worth reading, and ranks the rest.
      </Empty>
      {isDefining && <TaskEditor onClose={() => setDefining(false)} />}
    </Paper>
  );
}
