import { Button, Code, Group, Modal, Stack, Text, TextInput } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { notifications } from '@mantine/notifications';
import { EyeOff } from 'lucide-react';
import { type FormEvent, type ReactNode, useState } from 'react';
import { countOf } from '../../core/present/format.ts';
import { describeExcluded } from '../../core/present/questions/exclusions.ts';
import type { Selection } from '../../core/present/selection.ts';
import { answer } from '../api/client.ts';
import { useAction } from '../api/queries.ts';
import { useCase } from '../shell/open-case.ts';
import { questions } from './api.ts';

interface Props {
  selection: Selection;
  /** The button's words. */
  children?: ReactNode;
  /** A reason to start from. */
  reason?: string;
  onExcluded?: () => void;
}

/** Asks for a reason, and leaves a selection out of the whole case. */
export function ExcludeButton(props: Props): ReactNode {
  const { selection, children = 'Exclude', onExcluded } = props;
  const { zone } = useCase();
  const [opened, { open, close }] = useDisclosure();
  const [reason, setReason] = useState(props.reason ?? '');
  const exclude = useAction(async () => {
    const made = await answer(questions.exclusions.add.$post({ json: { selection, reason } }));
    const message = `${countOf(made.posts, 'post')} excluded. Undo it under Questions, Exclusions.`;
    notifications.show({ message });
    close();
    onExcluded?.();
  });
  const submit = (event: FormEvent): void => {
    event.preventDefault();
    event.stopPropagation();
    exclude.mutate();
  };
  const covered = describeExcluded(selection, zone).trim();
  return (
    <>
      <Button
        variant="default"
        leftSection={<EyeOff size={14} />}
        disabled={!covered}
        onClick={open}
      >
        {children}
      </Button>
      <Modal opened={opened} onClose={close} title="Exclude from the whole case">
        <Stack component="form" gap="sm" onSubmit={submit}>
          <Text>
            Every search, analysis and report will leave out <Code>{covered}</Code>, including
            matching posts that you import later. Nothing is deleted, and you can undo it.
          </Text>
          <TextInput
            data-autofocus
            required
            label="Reason"
            description="Printed in the report, beside the count"
            value={reason}
            onChange={(event) => setReason(event.currentTarget.value)}
          />
          <Group justify="end" gap="xs">
            <Button variant="default" onClick={close}>
              Cancel
            </Button>
            <Button type="submit" loading={exclude.isPending}>
              Exclude these posts
            </Button>
          </Group>
        </Stack>
      </Modal>
    </>
  );
}
