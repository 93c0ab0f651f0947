import { Checkbox } from '@mantine/core';
import type { ReactNode } from 'react';
import type { EditionOptions } from '../../../core/report/document/edition.ts';

export type Edition = Required<EditionOptions>;

export interface EditionProps {
  edition: Edition;
  onChange: (edition: Edition) => void;
}

export const FULL_EDITION: Edition = { redact: false, quotations: true, maskProfanity: true };

const CHOICES: [keyof Edition, string, string][] = [
  [
    'redact',
    'Redact',
    'Pseudonyms for accounts and posts; no links, phone numbers, e-mail addresses or exact positions.',
  ],
  ['quotations', 'Quote posts', 'Without quotations, only figures and single terms remain.'],
  ['maskProfanity', 'Mask profanity and slurs', 'In English; the first letter stays.'],
];

export function EditionChoices({
  edition,
  onChange,
  explained,
}: EditionProps & { explained?: boolean }): ReactNode {
  return CHOICES.map(([name, label, explanation]) => (
    <Checkbox
      key={name}
      label={label}
      description={explained && explanation}
      checked={edition[name]}
      onChange={({ target }) => onChange({ ...edition, [name]: target.checked })}
    />
  ));
}
