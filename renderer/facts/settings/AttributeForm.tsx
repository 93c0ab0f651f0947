import {
  Button,
  Group,
  NativeSelect,
  NumberInput,
  SimpleGrid,
  Stack,
  TagsInput,
  TextInput,
} from '@mantine/core';
import { type ReactNode, useState } from 'react';
import type { Attribute } from '../../../core/facts/schema.ts';
import { answer } from '../../api/client.ts';
import { facts, useRereading } from '../api.ts';

interface Props {
  saved: Attribute;
  isEdited: boolean;
  onSaved: () => void;
}

const TRENDS = [
  { value: 'rising', label: 'Only rises, as a toll does' },
  { value: 'changing', label: 'Can rise and fall' },
  { value: 'peak', label: 'Its peak matters' },
  { value: 'fixed', label: 'Has one true value' },
];
const TYPES = [
  { value: 'integer', label: 'Whole number' },
  { value: 'float', label: 'Any number' },
];
const NEEDS = [
  { value: 'name', label: 'One of its words' },
  { value: 'unit', label: 'A unit or a counted thing' },
  { value: 'both', label: 'Both' },
];
const WORD_LISTS = [
  ['synonyms', 'Words on either side of the figure'],
  ['before', 'Words only before it'],
  ['after', 'Words only after it'],
  ['unless', 'Words that rule it out'],
  ['counts', 'Things counted (“people” and “homes” stand for many nouns)'],
] as const;

function unitsOf(tags: string[]): Attribute['units'] {
  const pairs = tags.map((tag) => tag.split('='));
  return Object.fromEntries(pairs.map(([unit, factor = '1']) => [unit.trim(), Number(factor)]));
}

export function AttributeForm({ saved, isEdited, onSaved }: Props): ReactNode {
  const [draft, setDraft] = useState(saved);
  const change = (fields: Partial<Attribute>): void => setDraft({ ...draft, ...fields });
  const name =
    saved.name ||
    draft.title
      .toLowerCase()
      .replace(/[^a-z0-9]+/g, '_')
      .replace(/^[^a-z]+|_$/g, '');
  const save = useRereading(() => answer(facts.schema.edit.$post({ json: { ...draft, name } })));
  const reset = useRereading(() => answer(facts.schema.reset.$post({ json: { name } })));
  const isNumeric = draft.type === 'integer' || draft.type === 'float';
  const choice = (
    field: 'type' | 'trend' | 'needs',
    label: string,
    data: typeof TYPES,
  ): ReactNode => (
    <NativeSelect
      label={label}
      data={data}
      value={draft[field]}
      onChange={(event) => change({ [field]: event.currentTarget.value })}
    />
  );
  const [least, most] = draft.range;
  return (
    <Stack gap="xs">
      <TextInput
        label="Title"
        value={draft.title}
        onChange={(event) => change({ title: event.currentTarget.value })}
      />
      {isNumeric && (
        <SimpleGrid cols={3} spacing="xs">
          {choice('type', 'Type', TYPES)}
          {choice('trend', 'Over time', TRENDS)}
          {choice('needs', 'A figure needs', NEEDS)}
          <NumberInput
            label="Least value"
            value={least}
            onChange={(value) => change({ range: [Number(value), most] })}
          />
          <NumberInput
            label="Greatest value"
            value={most}
            onChange={(value) => change({ range: [least, Number(value)] })}
          />
          <TextInput
            label="Unit shown"
            value={draft.unit}
            onChange={(event) => change({ unit: event.currentTarget.value })}
          />
        </SimpleGrid>
      )}
      {WORD_LISTS.slice(0, isNumeric ? undefined : 1).map(([list, label]) => (
        <TagsInput
          key={list}
          label={label}
          value={draft[list]}
          onChange={(words) => change({ [list]: words })}
        />
      ))}
      {isNumeric && (
        <TagsInput
          label="Units as written, each with its size in the unit shown"
          placeholder="feet = 0.3048"
          value={Object.entries(draft.units).map(([unit, factor]) => `${unit} = ${factor}`)}
          onChange={(tags) => change({ units: unitsOf(tags) })}
        />
      )}
      <Group justify="end" gap="xs">
        {isEdited && (
          <Button
            variant="default"
            loading={reset.isPending}
            onClick={() => reset.mutate(undefined, { onSuccess: onSaved })}
          >
            Undo my changes
          </Button>
        )}
        <Button
          disabled={name === ''}
          loading={save.isPending}
          onClick={() => save.mutate(undefined, { onSuccess: onSaved })}
        >
          Save and read again
        </Button>
      </Group>
    </Stack>
  );
}
