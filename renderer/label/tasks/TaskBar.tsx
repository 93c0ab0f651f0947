import { Button, Menu, NativeSelect, Text } from '@mantine/core';
import { ChevronDown } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { LabelTask } from '../../../core/labels/definitions.ts';
import { PRESETS } from '../../../core/present/labels/presets.ts';
import { useAction } from '../../api/queries.ts';
import { setDesk, type TaskProps } from '../desk.ts';
import { exportLabels, importLabels, startPreset } from './actions.ts';
import { TaskEditor } from './TaskEditor.tsx';

export function TaskBar({ all, task, goal }: TaskProps & { all: LabelTask[] }): ReactNode {
  const [editing, setEditing] = useState<{ task?: LabelTask }>();
  const start = useAction(startPreset);
  const importing = useAction(importLabels);
  const exporting = useAction(exportLabels);
  return (
    <>
      <Text c="dimmed">Task</Text>
      <NativeSelect
        aria-label="Task"
        maw={200}
        data={all.map(({ name }) => name)}
        value={task.name}
        onChange={({ target }) => setDesk({ task: target.value })}
      />
      <Text c="dimmed">looking for</Text>
      <NativeSelect
        aria-label="Label to look for"
        maw={220}
        data={task.labels.map(({ name }) => name)}
        value={goal.label}
        onChange={({ target }) => setDesk({ sought: target.value })}
      />
      <Menu position="bottom-end">
        <Menu.Target>
          <Button
            variant="default"
            loading={importing.isPending || exporting.isPending}
            rightSection={<ChevronDown size={14} />}
          >
            Tasks and files
          </Button>
        </Menu.Target>
        <Menu.Dropdown>
          <Menu.Item onClick={() => setEditing({ task })}>Edit this task</Menu.Item>
          <Menu.Item onClick={() => setEditing({})}>Define a task</Menu.Item>
          <Menu.Item onClick={() => start.mutate(PRESETS.relevance)}>Relevant or not</Menu.Item>
          <Menu.Item onClick={() => start.mutate(PRESETS['fire-2016'])}>
            Seven relief topics (FIRE 2016)
          </Menu.Item>
          <Menu.Divider />
          <Menu.Item onClick={() => importing.mutate()}>Import labels</Menu.Item>
          <Menu.Item onClick={() => exporting.mutate({ task: task.name, redact: false })}>
            Export labels as CSV
          </Menu.Item>
          <Menu.Item onClick={() => exporting.mutate({ task: task.name, redact: true })}>
            Export labels, redacted
          </Menu.Item>
        </Menu.Dropdown>
      </Menu>
      {editing && <TaskEditor task={editing.task} onClose={() => setEditing(undefined)} />}
    </>
  );
}
