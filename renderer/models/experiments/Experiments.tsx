import {
  Button,
  Group,
  MultiSelect,
  NativeSelect,
  NavLink,
  NumberInput,
  Stack,
} from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import type { RecipeChoices } from '../../../core/learning/training/recipe.ts';
import { type ExperimentName, EXPERIMENTS, namesOf } from '../../../core/present/models/choices.ts';
import { term } from '../../../core/present/query.ts';
import { answer } from '../../api/client.ts';
import { finished } from '../../api/jobs.ts';
import { useAction } from '../../api/queries.ts';
import { Empty } from '../../components/Empty.tsx';
import { Loaded } from '../../components/Loaded.tsx';
import { Panel } from '../../components/Panel.tsx';
import { type Catalogue, models, useOpen } from '../api.ts';
import { numberIn, RecipeForm } from '../train/RecipeForm.tsx';
import { HowToGetLabels, useInformativeLabel, useTask } from '../train/task.tsx';
import { ABOUT } from './about.ts';
import { ResultView } from './ResultView.tsx';

/** The others follow their paper's own recipe. */
const TAKE_A_RECIPE: ExperimentName[] = ['curves', 'balance', 'events', 'domain', 'layers'];

function Experiment({
  experiment,
  ...catalogue
}: Catalogue & { experiment: ExperimentName }): ReactNode {
  const [task, taskControl] = useTask(catalogue.tasks);
  const [second, secondControl] = useTask(catalogue.tasks, 'Types');
  const [informative, informativeControl] = useInformativeLabel(task);
  const [recipe, setRecipe] = useState<RecipeChoices>({});
  const [trainOn, setTrainOn] = useState<string[]>([]);
  const others = catalogue.models
    .filter(({ training }) => training?.task !== task.name)
    .map(({ name }) => name);
  const [model, setModel] = useState(others[0]);
  const [positiveShare, setPositiveShare] = useState<number>();

  const last = useQuery({
    queryKey: ['models', 'experiment', experiment, task.name],
    queryFn: () =>
      answer(models['last-experiment'].$post({ json: { experiment, task: task.name } })),
  });
  const takesRecipe = TAKE_A_RECIPE.includes(experiment);
  const extras: Partial<Record<ExperimentName, { controls: ReactNode; options: object }>> = {
    transductive: {
      options: { recipe: { positiveShare } },
      controls: task.labels.length === 2 && (
        <NumberInput
          label={`Share that is “${task.labels[0]}”`}
          placeholder="As labelled"
          min={0.01}
          max={0.99}
          step={0.05}
          defaultValue={positiveShare}
          onChange={(value) => setPositiveShare(numberIn(value))}
        />
      ),
    },
    domain: {
      options: { trainOn },
      controls: (
        <MultiSelect
          label="Train on"
          placeholder={trainOn.length === 0 ? 'All but the tested one' : undefined}
          data={task.sources}
          value={trainOn}
          onChange={setTrainOn}
        />
      ),
    },
    layers: {
      options: { secondTask: second.name, recipe: { ...recipe, informative } },
      controls: (
        <>
          {informativeControl}
          {secondControl}
        </>
      ),
    },
    model: {
      options: { model },
      controls: (
        <NativeSelect
          label="Model"
          data={others}
          value={model}
          onChange={(event) => setModel(event.currentTarget.value)}
        />
      ),
    },
  };
  const json = {
    experiment,
    task: task.name,
    recipe: takesRecipe ? recipe : {},
    ...extras[experiment]?.options,
  };
  const running = useAction(() => finished(answer(models.experiment.$post({ json }))));
  return (
    <Stack gap="sm" flex={1} miw={0}>
      <Panel title={EXPERIMENTS[experiment]} lead={ABOUT[experiment]}>
        <Stack gap="xs">
          <Group gap="xs" align="end">
            {taskControl}
            {extras[experiment]?.controls}
            <Button loading={running.isPending} onClick={() => running.mutate()}>
              Run
            </Button>
          </Group>
          {takesRecipe && (
            <RecipeForm recipe={recipe} onChange={setRecipe} labels={task.labels} starts={others} />
          )}
        </Stack>
      </Panel>
      <Loaded query={last}>
        {(result) =>
          result ? (
            <ResultView result={result} posts={{ query: term('label', task.name) }} />
          ) : (
            <Empty title="Not run on these labels yet">
              It runs in the background, and the result is kept with the case.
            </Empty>
          )
        }
      </Loaded>
    </Stack>
  );
}

export function Experiments(catalogue: Catalogue): ReactNode {
  const experiment = useOpen((open) => open.experiment);
  if (catalogue.tasks.length === 0) {
    return (
      <Empty title="The experiments need labels">
        They repeat two papers’ tests on your own posts. <HowToGetLabels />
      </Empty>
    );
  }
  return (
    <Group align="start" wrap="nowrap" gap="sm">
      <Stack gap={0} w={170} role="group" aria-label="Experiments">
        {namesOf(EXPERIMENTS).map((name) => (
          <NavLink
            key={name}
            component="button"
            py={6}
            label={EXPERIMENTS[name]}
            active={name === experiment}
            aria-pressed={name === experiment}
            onClick={() => useOpen.setState({ experiment: name })}
          />
        ))}
      </Stack>
      <Experiment experiment={experiment} {...catalogue} />
    </Group>
  );
}
