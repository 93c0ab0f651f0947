import { Button, Group, Modal, Stack, Text, TextInput } from '@mantine/core';
import { useListState } from '@mantine/hooks';
import { type ReactNode, useState } from 'react';
import type { LabelTask } from '../../../core/labels/definitions.ts';
import { answer } from '../../api/client.ts';
import { useAction } from '../../api/queries.ts';
import { tasks } from '../api.ts';
import { setDesk } from '../desk.ts';

const BLANK = { name: '', criteria: '' };

/** Defines a task or, given one, changes it. */
export function TaskEditor({
  task,
  onClose,
}: {
  task?: LabelTask;
  onClose: () => void;
}): ReactNode {
  const [name, setName] = useState(task?.name ?? '');
  const [question, setQuestion] = useState(task?.question ?? '');
  const [labels, edit] = useListState(task?.labels ?? [BLANK, BLANK]);
  const [isRemoving, setRemoving] = useState(false);
  const named = labels.filter((label) => label.name.trim() !== '');

  const saving = useAction(async () => {
    const json = { task: { name, question, labels: named }, replace: task !== undefined };
    setDesk({ task: (await answer(tasks.save.$post({ json }))).name });
    onClose();
  });
  const removing = useAction(async () => {
    await answer(tasks.remove.$post({ json: { task: name } }));
    onClose();
  });

  return (
    <Modal opened onClose={onClose} title={task ? 'Edit the task' : 'Define a task'} size="lg">
      <Stack
        gap="xs"
        component="form"
        onSubmit={(event) => {
          event.preventDefault();
          saving.mutate();
        }}
      >
        <TextInput
          label="Name"
          placeholder="needs"
          data-autofocus
          disabled={task !== undefined}
          value={name}
          onChange={({ target }) => setName(target.value)}
        />
        <TextInput
          label="Question"
          placeholder="Does this post ask for something?"
          value={question}
          onChange={({ target }) => setQuestion(target.value)}
        />
        <Text size="xs" c="dimmed">
          Labels, and when to give each. The criteria stay on screen, and the queue starts from
          their words. Clear a label’s name to drop it.
        </Text>
        {labels.map((label, place) => (
          <Group key={place} gap="xs" wrap="nowrap">
            <TextInput
              aria-label={`Label ${place + 1}`}
              placeholder="Label"
              w={180}
              value={label.name}
              onChange={({ target }) => edit.setItemProp(place, 'name', target.value)}
            />
            <TextInput
              aria-label={`Criteria of label ${place + 1}`}
              placeholder="Criteria"
              flex={1}
              value={label.criteria}
              onChange={({ target }) => edit.setItemProp(place, 'criteria', target.value)}
            />
          </Group>
        ))}
        <Group gap="xs">
          <Button variant="default" mr="auto" onClick={() => edit.append(BLANK)}>
            Add a label
          </Button>
          {task && (
            <Button
              color="red"
              variant={isRemoving ? 'filled' : 'subtle'}
              onClick={() => (isRemoving ? removing.mutate() : setRemoving(true))}
            >
              {isRemoving ? 'Remove it and undo all its labels' : 'Remove the task'}
            </Button>
          )}
          <Button
            type="submit"
            disabled={name.trim() === '' || named.length < 2}
            loading={saving.isPending}
          >
            Save
          </Button>
        </Group>
      </Stack>
    </Modal>
  );
}
