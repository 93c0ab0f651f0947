import { NumberInput } from '@mantine/core';
import type { ReactNode } from 'react';
import { Term } from './Term.tsx';

const MEANING =
  'Decides the random choices. The same seed gives the same result, and another shows how much of it is chance.';

interface Props {
  /** Undefined for the usual seed. */
  value?: number;
  onChange: (seed?: number) => void;
}

export function SeedInput({ value, onChange }: Props): ReactNode {
  return (
    <NumberInput
      label={<Term means={MEANING}>Seed</Term>}
      placeholder="Default"
      w={90}
      allowDecimal={false}
      allowNegative={false}
      value={value ?? ''}
      onChange={(seed) => onChange(seed === '' ? undefined : Number(seed))}
    />
  );
}
