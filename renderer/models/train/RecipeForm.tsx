import { Checkbox, Group, MultiSelect, NativeSelect, NumberInput, Stack } from '@mantine/core';
import type { ReactNode } from 'react';
import type { RecipeChoices } from '../../../core/learning/training/recipe.ts';
import {
  BALANCES,
  FEATURE_SETS,
  isFoldable,
  LEARNERS,
  POWER_GROUPS,
} from '../../../core/present/models/choices.ts';
import { SeedInput } from '../../components/SeedInput.tsx';
import { optionsOf } from '../api.ts';

interface Props {
  recipe: RecipeChoices;
  onChange: (recipe: RecipeChoices) => void;
  /** The task's labels. */
  labels: string[];
  /** The models that can be started from. */
  starts: string[];
}

const SELECTS = [
  ['features', 'Features', FEATURE_SETS],
  ['learner', 'Learner', LEARNERS],
  ['balance', 'Uneven labels', BALANCES],
] as const;

/** Leaves out the choices that the chosen features and learner have no use for. */
function consistent(recipe: RecipeChoices): RecipeChoices {
  return {
    ...recipe,
    groups: recipe.features === 'power' ? recipe.groups : undefined,
    informative: recipe.features === 'win-aung' ? recipe.informative : undefined,
    selfTraining: isFoldable(recipe) && recipe.selfTraining,
    start: isFoldable(recipe) ? recipe.start : undefined,
  };
}

export function numberIn(value: string | number): number | undefined {
  return value === '' || Number.isNaN(Number(value)) ? undefined : Number(value);
}

export function RecipeForm({ recipe, onChange, labels, starts }: Props): ReactNode {
  const change = (part: RecipeChoices): void => onChange(consistent({ ...recipe, ...part }));
  return (
    <Stack gap="xs">
      <Group gap="xs" align="end">
        {SELECTS.map(([name, label, choices]) => (
          <NativeSelect
            key={name}
            label={label}
            data={optionsOf(choices)}
            value={recipe[name] ?? Object.keys(choices)[0]}
            onChange={(event) => change({ [name]: event.currentTarget.value })}
          />
        ))}
        <NumberInput
          label="Features to keep"
          placeholder={recipe.features === 'win-aung' ? '300' : 'All'}
          w={110}
          min={0}
          allowDecimal={false}
          defaultValue={recipe.select}
          onChange={(value) => change({ select: numberIn(value) })}
        />
        <NumberInput
          label="Cost (C)"
          placeholder="Default"
          w={90}
          min={0.0001}
          defaultValue={recipe.cost}
          onChange={(value) => change({ cost: numberIn(value) })}
        />
        <SeedInput onChange={(seed) => change({ seed })} value={recipe.seed} />
        {recipe.learner === 'transductive' && labels.length === 2 && (
          <NumberInput
            label={`Share that is “${labels[0]}”`}
            placeholder="As labelled"
            w={150}
            min={0.01}
            max={0.99}
            step={0.05}
            defaultValue={recipe.positiveShare}
            onChange={(value) => change({ positiveShare: numberIn(value) })}
          />
        )}
        {recipe.features === 'win-aung' && (
          <NativeSelect
            label="Extend the lexicon from"
            data={[{ value: '', label: 'No label' }, ...labels]}
            value={recipe.informative ?? ''}
            onChange={(event) => change({ informative: event.currentTarget.value || undefined })}
          />
        )}
      </Group>
      {isFoldable(recipe) && (
        <Group gap="sm">
          <Checkbox
            label="Also learn from unlabelled posts"
            checked={recipe.selfTraining ?? false}
            onChange={(event) => change({ selfTraining: event.currentTarget.checked })}
          />
          <Checkbox
            label="Start from the nearest shipped models"
            checked={recipe.start === undefined}
            onChange={(event) => change({ start: event.currentTarget.checked ? undefined : [] })}
          />
          {recipe.start && (
            <MultiSelect
              aria-label="Start from"
              placeholder={recipe.start.length === 0 ? 'From the labels alone' : undefined}
              data={starts}
              value={recipe.start}
              onChange={(start) => change({ start })}
            />
          )}
        </Group>
      )}
      {recipe.features === 'power' && (
        <Checkbox.Group
          aria-label="Feature groups"
          value={recipe.groups ?? [...POWER_GROUPS]}
          onChange={(groups) => groups.length > 0 && change({ groups })}
        >
          <Group gap="sm">
            {POWER_GROUPS.map((group) => (
              <Checkbox key={group} value={group} label={group} />
            ))}
          </Group>
        </Checkbox.Group>
      )}
    </Stack>
  );
}
