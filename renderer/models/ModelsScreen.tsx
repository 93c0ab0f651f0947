import { Button, Group, SegmentedControl, Stack } from '@mantine/core';
import { Upload } from 'lucide-react';
import type { ReactNode } from 'react';
import { answer } from '../api/client.ts';
import { chooseFiles } from '../api/host.ts';
import { useAction } from '../api/queries.ts';
import { Loaded } from '../components/Loaded.tsx';
import { Screen } from '../components/Screen.tsx';
import { type Catalogue, models, openModel, optionsOf, useCatalogue, useOpen } from './api.ts';
import { ModelActions } from './detail/Headline.tsx';
import { ModelDetail } from './detail/ModelDetail.tsx';
import { Experiments } from './experiments/Experiments.tsx';
import { LexiconPanel } from './LexiconPanel.tsx';
import { TrainPanel } from './train/TrainPanel.tsx';

const TABS = { models: 'Train and check', experiments: 'Experiments', lexicon: 'Lexicon' };

function ImportButton(): ReactNode {
  const importing = useAction(async () => {
    for (const file of await chooseFiles()) {
      openModel((await answer(models.import.$post({ json: file }))).model);
    }
  });
  return (
    <Button variant="default" leftSection={<Upload size={14} />} onClick={() => importing.mutate()}>
      Import a model
    </Button>
  );
}

function TrainAndCheck(catalogue: Catalogue): ReactNode {
  const opened = useOpen(({ model }) => model);
  const entry = catalogue.models.find(({ name }) => name === opened) ?? catalogue.models[0];
  return (
    <Stack gap="sm">
      <TrainPanel {...catalogue} />
      <Group gap={4} role="group" aria-label="Models">
        {catalogue.models.map(({ name, origin }) => (
          <Button
            key={name}
            variant={name === entry.name ? 'filled' : 'default'}
            aria-pressed={name === entry.name}
            onClick={() => openModel(name)}
          >
            {origin === 'shipped' ? name : `${name} (${origin})`}
          </Button>
        ))}
        <ModelActions entry={entry} />
      </Group>
      <ModelDetail key={entry.name} entry={entry} />
    </Stack>
  );
}

export default function ModelsScreen(): ReactNode {
  const catalogue = useCatalogue();
  const tab = useOpen((open) => open.tab);
  const actions = (
    <>
      <SegmentedControl
        aria-label="Part of the screen"
        data={optionsOf(TABS)}
        value={tab}
        onChange={(chosen) => useOpen.setState({ tab: chosen })}
      />
      <ImportButton />
    </>
  );
  return (
    <Screen title="Models" lead="Sort every post, and see how far to trust it" actions={actions}>
      <Loaded query={catalogue}>
        {(loaded) => {
          if (tab === 'experiments') return <Experiments {...loaded} />;
          if (tab === 'lexicon') return <LexiconPanel tasks={loaded.tasks} />;
          return <TrainAndCheck {...loaded} />;
        }}
      </Loaded>
    </Screen>
  );
}
