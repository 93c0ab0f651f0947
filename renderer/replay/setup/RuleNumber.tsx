import { NumberInput } from '@mantine/core';
import { type ReactNode, useState } from 'react';

interface Props {
  label: ReactNode;
  value: number | null;
  range: [least: number, most: number];
  step?: number;
  suffix?: string;
  onChange: (value: number) => void;
  /** Without it, the rule needs a number. */
  onClear?: () => void;
}

/** A whole number that takes effect as it is typed, once it lies in its range. */
export function RuleNumber(props: Props): ReactNode {
  const { value, range, onChange, onClear, ...input } = props;
  const [least, most] = range;
  const [typed, setTyped] = useState<number | string | null>(null);
  const type = (entry: number | string): void => {
    const isUsable = typeof entry === 'number' && entry >= least && entry <= most;
    setTyped(isUsable ? null : entry);
    if (isUsable) onChange(entry);
    else if (entry === '') onClear?.();
  };
  return (
    <NumberInput
      {...input}
      styles={{ input: { width: 0, minWidth: '100%' } }}
      miw={88}
      placeholder={onClear && 'any'}
      min={least}
      max={most}
      allowDecimal={false}
      value={typed ?? value ?? ''}
      onChange={type}
      onBlur={() => setTyped(null)}
    />
  );
}
