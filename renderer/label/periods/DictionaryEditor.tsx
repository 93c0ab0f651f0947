import { Button, Group, Modal, Stack, Text, Textarea } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import type { Dictionary } from '../../../core/periods/dictionary.ts';
import { type Period, PERIOD_NAMES, PERIODS } from '../../../core/present/labels/periods.ts';
import { answer } from '../../api/client.ts';
import { useAction } from '../../api/queries.ts';
import { Loaded } from '../../components/Loaded.tsx';
import { periods } from '../api.ts';

interface Props {
  onSaved: () => void;
  onClose: () => void;
}

function Form(props: Props & { hazard: string; dictionary: Dictionary }): ReactNode {
  const [edits, setEdits] = useState<Partial<Record<Period, string>>>({});
  const textOf = (period: Period): string => edits[period] ?? props.dictionary[period].join(', ');
  const wordsOf = (period: Period): string[] =>
    textOf(period)
      .split(/[\s,;]+/)
      .filter(Boolean);
  const saving = useAction(async (dictionary: Dictionary | null) => {
    await answer(periods.dictionary.$post({ json: { dictionary } }));
    props.onSaved();
    props.onClose();
  });
  const edited = { pre: wordsOf('pre'), during: wordsOf('during'), post: wordsOf('post') };
  return (
    <Stack gap="xs">
      <Text c="dimmed">
        {props.hazard}. A word counts in any form, for both the model and the rules.
      </Text>
      {PERIODS.map((period) => (
        <Textarea
          key={period}
          label={PERIOD_NAMES[period]}
          rows={4}
          value={textOf(period)}
          onChange={({ target }) => setEdits({ ...edits, [period]: target.value })}
        />
      ))}
      <Group justify="space-between">
        <Button variant="default" onClick={() => saving.mutate(null)}>
          Go back to the shipped words
        </Button>
        <Button loading={saving.isPending} onClick={() => saving.mutate(edited)}>
          Save and score again
        </Button>
      </Group>
    </Stack>
  );
}

export function DictionaryEditor(props: Props): ReactNode {
  const stored = useQuery({
    queryKey: ['periods', 'dictionary'],
    queryFn: () => answer(periods.dictionary.$get()),
  });
  return (
    <Modal opened onClose={props.onClose} title="Words of each period" size="lg">
      <Loaded query={stored}>{(loaded) => <Form {...props} {...loaded} />}</Loaded>
    </Modal>
  );
}
