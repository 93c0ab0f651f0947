import type { ReactNode } from 'react';
import type { Claim } from '../../../core/questions/claims/register.ts';
import { FormDialog, queryField } from '../parts/FormDialog.tsx';

export type ClaimWords = Pick<Claim, 'title' | 'query'>;

interface Props {
  title: string;
  initial: ClaimWords;
  save: (words: ClaimWords) => Promise<unknown>;
  onClose: () => void;
}

export function ClaimDialog({ initial, ...dialog }: Props): ReactNode {
  const fields = {
    title: {
      label: 'What is claimed',
      description: 'In your own words, as the report will give it',
      initial: initial.title,
      placeholder: 'The dam has burst',
    },
    query: queryField(initial.query, 'dam (burst OR broken OR failed)'),
  };
  return <FormDialog {...dialog} fields={fields} submit="Save" />;
}
