import { useWindowEvent } from '@mantine/hooks';
import type { LabelTask } from '../../core/labels/definitions.ts';

const TYPING = 'input:not([type=radio], [type=checkbox]), textarea, [role=dialog] *';
/** Only so many labels get a digit. */
export const KEYED_LABELS = 9;

/** Single keys, anywhere but in a text field or a dialog. A key that is held down acts once. */
export function useKeys(actions: Record<string, (() => void) | undefined>): void {
  useWindowEvent('keydown', (event) => {
    const { key, repeat, ctrlKey, metaKey, altKey, target } = event;
    if (ctrlKey || metaKey || altKey || (target as Element).matches(TYPING)) return;
    const action = actions[key.toLowerCase()];
    if (!action) return;
    event.preventDefault();
    if (!repeat) action();
  });
}

export function digitKeys(
  { labels }: LabelTask,
  give: (label: string) => void,
): Record<string, () => void> {
  return Object.fromEntries(
    labels.slice(0, KEYED_LABELS).map(({ name }, place) => [place + 1, () => give(name)]),
  );
}
