import { Button, Group, Paper, Stack, Text, TextInput } from '@mantine/core';
import { ChevronDown, ChevronUp } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { TrainOptions } from '../../../core/learning/train.ts';
import type { RecipeChoices } from '../../../core/learning/training/recipe.ts';
import { answer } from '../../api/client.ts';
import { finished } from '../../api/jobs.ts';
import { useAction } from '../../api/queries.ts';
import { type Catalogue, models, openModel } from '../api.ts';
import { RecipeForm } from './RecipeForm.tsx';
import { HowToGetLabels, useTask } from './task.tsx';

export async function train(
  json: Omit<TrainOptions, 'recipe'> & { recipe: RecipeChoices },
): Promise<void> {
  openModel((await finished(answer(models.train.$post({ json })))).name);
}

function TrainForm(catalogue: Catalogue): ReactNode {
  const [task, taskControl] = useTask(catalogue.tasks, 'Train your own model on');
  const [name, setName] = useState('');
  const [recipe, setRecipe] = useState<RecipeChoices>({});
  const [showsOptions, showOptions] = useState(false);
  const training = useAction(train);
  const starts = catalogue.models.filter((model) => model.training?.task !== task.name);
  const Chevron = showsOptions ? ChevronUp : ChevronDown;
  return (
    <Stack gap="xs">
      <Group gap="xs" align="end">
        {taskControl}
        <TextInput
          label="Name"
          placeholder="Optional"
          value={name}
          onChange={(event) => setName(event.currentTarget.value)}
        />
        <Button
          loading={training.isPending}
          onClick={() => training.mutate({ task: task.name, name, recipe })}
        >
          Train
        </Button>
        <Button
          variant="subtle"
          rightSection={<Chevron size={14} />}
          aria-expanded={showsOptions}
          onClick={() => showOptions(!showsOptions)}
        >
          Options
        </Button>
      </Group>
      {showsOptions && (
        <RecipeForm
          recipe={recipe}
          onChange={setRecipe}
          labels={task.labels}
          starts={starts.map((model) => model.name)}
        />
      )}
    </Stack>
  );
}

export function TrainPanel(catalogue: Catalogue): ReactNode {
  return (
    <Paper component="section" aria-label="Train" withBorder p="sm">
      {catalogue.tasks.length > 0 ? (
        <TrainForm {...catalogue} />
      ) : (
        <Text>
          The shipped models below work as they are. Your own model needs labels. <HowToGetLabels />
        </Text>
      )}
    </Paper>
  );
}
