import { Alert, Button, Group, Modal, Stack, Text, TextInput } from '@mantine/core';
import { type FormEvent, type ReactNode, useState } from 'react';
import { refresh } from '../../api/queries.ts';

export interface Field {
  label: string;
  initial: string;
  description?: string;
  placeholder?: string;
  optional?: boolean;
}

interface Props<Name extends string> {
  title: string;
  lead?: ReactNode;
  fields: Record<Name, Field>;
  /** The words of the button that saves. */
  submit: string;
  save: (values: Record<Name, string>) => Promise<unknown>;
  onClose: () => void;
}

/** Asks for a few lines of text. A refusal is shown beside them, and nothing typed is lost. */
export function FormDialog<Name extends string>(props: Props<Name>): ReactNode {
  const { title, lead, submit, save, onClose } = props;
  const fields = Object.entries(props.fields) as [Name, Field][];
  const [values, setValues] = useState(
    () =>
      Object.fromEntries(fields.map(([name, { initial }]) => [name, initial])) as Record<
        Name,
        string
      >,
  );
  const [problem, setProblem] = useState<string>();
  const [isSaving, setSaving] = useState(false);
  const send = (event: FormEvent): void => {
    event.preventDefault();
    event.stopPropagation();
    setSaving(true);
    save(values).then(
      () => {
        onClose();
        return refresh();
      },
      (error: Error) => {
        setProblem(error.message);
        setSaving(false);
      },
    );
  };
  return (
    <Modal opened onClose={onClose} title={title}>
      <Stack component="form" gap="sm" onSubmit={send}>
        {lead && <Text style={{ overflowWrap: 'anywhere' }}>{lead}</Text>}
        {fields.map(([name, { label, description, placeholder, optional }], index) => (
          <TextInput
            key={name}
            {...{ label, description, placeholder }}
            data-autofocus={index === 0 || undefined}
            required={!optional}
            withAsterisk={false}
            value={values[name]}
            onChange={(event) => setValues({ ...values, [name]: event.currentTarget.value })}
          />
        ))}
        {problem && (
          <Alert color="red" p="xs">
            {problem}
          </Alert>
        )}
        <Group justify="end" gap="xs">
          <Button variant="default" onClick={onClose}>
            Cancel
          </Button>
          <Button type="submit" loading={isSaving}>
            {submit}
          </Button>
        </Group>
      </Stack>
    </Modal>
  );
}

/** A field for a query in the search bar's syntax. */
export function queryField(initial: string, placeholder: string): Field {
  return {
    label: 'Query',
    description: 'As you would type it in the search bar',
    initial,
    placeholder,
  };
}
