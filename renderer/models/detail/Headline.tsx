import { Alert, Button, Group, Menu, Text } from '@mantine/core';
import { Download, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import type { ModelEntry } from '../../../core/learning/catalogue.ts';
import type { Training } from '../../../core/learning/train.ts';
import { countOf, formatPercent } from '../../../core/present/format.ts';
import { formatCell } from '../../../core/present/models/results.ts';
import { answer } from '../../api/client.ts';
import { saveFile } from '../../api/host.ts';
import { finished } from '../../api/jobs.ts';
import { useAction } from '../../api/queries.ts';
import { models } from '../api.ts';
import { BalancedAccuracy, CrossValidation } from '../terms.tsx';
import { train } from '../train/TrainPanel.tsx';

function Score({ training: { evaluation, notes } }: { training: Training }): ReactNode {
  const { balancedAccuracy, tested, randomCheck } = evaluation;
  return (
    <>
      <b>{formatCell(balancedAccuracy)}</b> <BalancedAccuracy /> on{' '}
      {countOf(tested, 'labelled post')}, by <CrossValidation />.{' '}
      {randomCheck &&
        `On the ${randomCheck.tested} of them that were drawn at random, it is ${formatPercent(randomCheck.balancedAccuracy)}. `}
      {notes.join(' ')}
    </>
  );
}

function LabelsChanged({ training: { name, task, recipe } }: { training: Training }): ReactNode {
  const updating = useAction(() =>
    finished(answer(models.retrain.$post({ json: { model: name } }))),
  );
  const testing = useAction(() => train({ name, task, recipe }));
  return (
    <Alert color="yellow" p="xs">
      <Group gap="xs" justify="space-between">
        <Text>The labels have changed since these scores were measured.</Text>
        <Group gap="xs">
          <Button variant="default" loading={updating.isPending} onClick={() => updating.mutate()}>
            Learn from the corrections
          </Button>
          <Button variant="default" loading={testing.isPending} onClick={() => testing.mutate()}>
            Train and test again
          </Button>
        </Group>
      </Group>
    </Alert>
  );
}

export function ModelActions({ entry: { name, origin } }: { entry: ModelEntry }): ReactNode {
  const json = { model: name };
  const exporting = useAction(async () => saveFile(await answer(models.export.$post({ json }))));
  const removing = useAction(() => answer(models.remove.$post({ json })));
  return (
    <Group gap={4} wrap="nowrap" ml="auto">
      <Button
        variant="subtle"
        leftSection={<Download size={14} />}
        onClick={() => exporting.mutate()}
      >
        Export
      </Button>
      {origin !== 'shipped' && (
        <Menu>
          <Menu.Target>
            <Button variant="subtle" leftSection={<Trash2 size={14} />}>
              Remove
            </Button>
          </Menu.Target>
          <Menu.Dropdown>
            <Menu.Item onClick={() => removing.mutate()}>
              Remove it and its predictions. Labels stay.
            </Menu.Item>
          </Menu.Dropdown>
        </Menu>
      )}
    </Group>
  );
}

/** What the model is, or how good it is. */
export function Headline({ entry: { card, training } }: { entry: ModelEntry }): ReactNode {
  return (
    <>
      <Text>{training ? <Score training={training} /> : card.summary}</Text>
      {training?.labelsChanged && <LabelsChanged training={training} />}
    </>
  );
}
