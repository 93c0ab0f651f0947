import { Button, Modal, NativeSelect, Stack, Text } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import type { Attribute } from '../../../core/facts/schema.ts';
import { answer } from '../../api/client.ts';
import { Loaded } from '../../components/Loaded.tsx';
import { facts } from '../api.ts';
import { AttributeForm } from './AttributeForm.tsx';

const NEW_ATTRIBUTE: Attribute = {
  name: '',
  title: '',
  type: 'integer',
  range: [1, 1_000_000],
  trend: 'rising',
  unit: '',
  units: {},
  counts: [],
  needs: 'name',
  synonyms: [],
  before: [],
  after: [],
  unless: [],
};

function Schema({ onSaved }: { onSaved: () => void }): ReactNode {
  const schema = useQuery({
    queryKey: ['facts', 'schema'],
    queryFn: () => answer(facts.schema.$get()),
  });
  const [name, setName] = useState('deaths');
  return (
    <Loaded query={schema}>
      {({ attributes, edited }) => (
        <Stack gap="xs">
          <Text c="dimmed">Changes hold for this case only, and go into its log.</Text>
          <NativeSelect
            label="Attribute"
            value={name}
            onChange={(event) => setName(event.currentTarget.value)}
            data={[
              ...attributes
                .filter(({ type }) => type !== 'places')
                .map(({ name, title }) => ({ value: name, label: title })),
              { value: '', label: 'A new attribute…' },
            ]}
          />
          <AttributeForm
            key={name}
            saved={attributes.find((attribute) => attribute.name === name) ?? NEW_ATTRIBUTE}
            isEdited={edited.includes(name)}
            onSaved={onSaved}
          />
        </Stack>
      )}
    </Loaded>
  );
}

export function SchemaButton(): ReactNode {
  const [isOpen, { open, close }] = useDisclosure();
  return (
    <>
      <Button variant="default" onClick={open}>
        What to read
      </Button>
      <Modal title="What to read from posts" opened={isOpen} onClose={close} size="xl">
        <Schema onSaved={close} />
      </Modal>
    </>
  );
}
