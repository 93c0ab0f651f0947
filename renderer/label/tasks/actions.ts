import { notifications } from '@mantine/notifications';
import type { LabelTask } from '../../../core/labels/definitions.ts';
import { describeImport } from '../../../core/present/labels/decisions.ts';
import { REDACTION_WARNING } from '../../../core/present/report/redaction.ts';
import { answer } from '../../api/client.ts';
import { chooseFiles, saveFile } from '../../api/host.ts';
import { tasks } from '../api.ts';
import { setDesk } from '../desk.ts';

/** Takes up a preset, making its task unless the case has one of that name. */
export async function startPreset(preset: LabelTask): Promise<void> {
  const known = await answer(tasks.$get());
  const task =
    known.find(({ name }) => name.toLowerCase() === preset.name) ??
    (await answer(tasks.save.$post({ json: { task: preset, replace: false } })));
  setDesk({ task: task.name });
}

export async function importLabels(): Promise<void> {
  for (const { handle } of await chooseFiles()) {
    const summary = await answer(tasks.import.$post({ json: { handle } }));
    notifications.show({ message: describeImport(summary), autoClose: summary.unmatched === 0 });
    setDesk({ task: summary.tasks[0] });
  }
}

export async function exportLabels(json: { task: string; redact: boolean }): Promise<void> {
  await saveFile(await answer(tasks.export.$post({ json })));
  if (json.redact) notifications.show({ message: REDACTION_WARNING, autoClose: false });
}
