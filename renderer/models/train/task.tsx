import { Anchor, NativeSelect } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import type { TrainableTask } from '../../../core/learning/catalogue.ts';
import { countOf } from '../../../core/present/format.ts';
import { showScreen } from '../../shell/view.ts';

/** The chosen one of `tasks`, which must not be empty, and the control that chooses it. */
export function useTask(tasks: TrainableTask[], label = 'Labels'): [TrainableTask, ReactNode] {
  const [chosen, choose] = useState<string>();
  const task = tasks.find(({ name }) => name === chosen) ?? tasks[0];
  const control = (
    <NativeSelect
      label={label}
      value={task.name}
      onChange={(event) => choose(event.currentTarget.value)}
      data={tasks.map(({ name, posts }) => ({
        value: name,
        label: `${name} (${countOf(posts, 'post')})`,
      }))}
    />
  );
  return [task, control];
}

/** The chosen one of a task's labels, and the control that chooses it. */
export function useInformativeLabel({ labels }: TrainableTask): [string, ReactNode] {
  const [chosen, choose] = useState('');
  const likely = labels.find(
    (label) => /informative/i.test(label) && !/\b(not|un|non)/i.test(label),
  );
  const label = labels.includes(chosen) ? chosen : (likely ?? labels[0]);
  const control = (
    <NativeSelect
      label="Informative posts are labelled"
      value={label}
      onChange={(event) => choose(event.currentTarget.value)}
      data={labels}
    />
  );
  return [label, control];
}

export function HowToGetLabels(): ReactNode {
  return (
    <>
      <Anchor component="button" type="button" inherit onClick={() => showScreen('Label')}>
        Label a few dozen posts
      </Anchor>
      , or import an archive with a column of labels.
    </>
  );
}
