import { Button, Group, SimpleGrid, TextInput } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import type { Source } from '../../../core/archive/sources.ts';
import { answer } from '../../api/client.ts';
import { useAction } from '../../api/queries.ts';
import { sources } from '../api.ts';

/** What the report says of how a source was collected. */
export function ProvenanceForm({ source }: { source: Source }): ReactNode {
  const saved = {
    collector: source.collector ?? '',
    method: source.method ?? '',
    query: source.query ?? '',
  };
  const [values, setValues] = useState(saved);
  const save = useAction(() =>
    answer(sources.describe.$post({ json: { source: source.id, ...values } })),
  );
  const fields = Object.keys(saved) as (keyof typeof saved)[];
  const input = (field: keyof typeof saved, label: string, placeholder: string): ReactNode => (
    <TextInput
      flex={1}
      label={label}
      placeholder={placeholder}
      value={values[field]}
      onChange={(event) => setValues({ ...values, [field]: event.currentTarget.value })}
    />
  );
  return (
    <form
      onSubmit={(event) => {
        event.preventDefault();
        save.mutate();
      }}
    >
      <SimpleGrid cols={2} spacing="xs">
        {input('collector', 'Collected by', 'A person or an organisation')}
        {input('method', 'Method', 'A stream, a search, a scraper…')}
      </SimpleGrid>
      <Group gap="xs" align="end" mt={4}>
        {input('query', 'Collection query', 'The terms or filter. The report quotes all three.')}
        <Button
          type="submit"
          variant="light"
          disabled={fields.every((field) => values[field].trim() === saved[field])}
        >
          Save
        </Button>
      </Group>
    </form>
  );
}
