import { notifications } from '@mantine/notifications';
import { countOf } from '../../../core/present/format.ts';
import type { Selection } from '../../../core/present/selection.ts';
import { answer } from '../../api/client.ts';
import { questions } from '../api.ts';
import type { Field } from '../parts/FormDialog.tsx';

export function reasonField(initial: string): Field {
  return { label: 'Reason', description: 'Printed in the report, beside the count', initial };
}

export async function exclude(selection: Selection, reason: string): Promise<void> {
  const { posts } = await answer(questions.exclusions.add.$post({ json: { selection, reason } }));
  notifications.show({
    message: `${countOf(posts, 'post')} excluded. To undo it, see Exclusions under Questions.`,
  });
}
