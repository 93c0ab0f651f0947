import { Button, Menu } from '@mantine/core';
import { ChevronDown } from 'lucide-react';
import type { ReactNode } from 'react';
import type { LabelTask } from '../../core/labels/definitions.ts';
import { UNSURE } from '../../core/present/labels/queries.ts';
import { answer } from '../api/client.ts';
import { save, tasks, useLabelOf } from './api.ts';
import { useDesk } from './desk.ts';

interface Props {
  task: LabelTask;
  /** What the button says. */
  shown: string;
  /** What "no decision" is called here. */
  doubt?: string;
  variant?: 'light' | 'default';
  onChoose: (label: string) => void;
}

export function LabelMenu({ task, shown, doubt = UNSURE, variant, onChoose }: Props): ReactNode {
  return (
    <Menu position="bottom-end">
      <Menu.Target>
        <Button
          size="compact-xs"
          variant={variant ?? 'default'}
          rightSection={<ChevronDown size={12} />}
        >
          {shown}
        </Button>
      </Menu.Target>
      <Menu.Dropdown>
        {task.labels.map(({ name }) => (
          <Menu.Item key={name} onClick={() => onChoose(name)}>
            {name}
          </Menu.Item>
        ))}
        <Menu.Item onClick={() => onChoose(UNSURE)}>{doubt}</Menu.Item>
      </Menu.Dropdown>
    </Menu>
  );
}

/** Labels a post that the analyst picked out for themselves. */
export function labelPicked(task: string, seq: number, label: string): void {
  const json = { task, seq, label, copies: useDesk.getState().labelCopies };
  void save(() => answer(tasks.post.$post({ json })));
}

/** A post's label, which can be given or changed. */
export function PostLabel({ task, seq }: { task: LabelTask; seq: number }): ReactNode {
  const standing = useLabelOf(task.name, seq);
  return (
    <LabelMenu
      task={task}
      shown={standing ? (standing.label ?? UNSURE) : 'Label'}
      variant={standing ? 'light' : 'default'}
      onChoose={(label) => labelPicked(task.name, seq, label)}
    />
  );
}
