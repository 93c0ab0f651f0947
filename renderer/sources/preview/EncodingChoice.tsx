import { NativeSelect } from '@mantine/core';
import type { ReactNode } from 'react';

const ENCODINGS: Record<string, string> = {
  'UTF-8': 'Unicode',
  'UTF-16LE': 'Unicode',
  'windows-1252': 'Western European',
  macintosh: 'Western European',
  'windows-1250': 'Central European',
  'windows-1251': 'Cyrillic',
  'KOI8-R': 'Cyrillic',
  'windows-1253': 'Greek',
  'windows-1254': 'Turkish',
  'windows-1255': 'Hebrew',
  'windows-1256': 'Arabic',
  'windows-1257': 'Baltic',
  'windows-1258': 'Vietnamese',
  'windows-874': 'Thai',
  Shift_JIS: 'Japanese',
  'EUC-JP': 'Japanese',
  'EUC-KR': 'Korean',
  GB18030: 'Simplified Chinese',
  Big5: 'Traditional Chinese',
};

interface Props {
  readAs: string;
  chosen?: string;
  onChange: (encoding?: string) => void;
}

/** For a file whose letters come out wrong in the preview. */
export function EncodingChoice({ readAs, chosen, onChange }: Props): ReactNode {
  const names = new Set([...Object.keys(ENCODINGS), ...(chosen ? [chosen] : [])]);
  const data = [...names].map((value) => ({
    value,
    label: value in ENCODINGS ? `${ENCODINGS[value]} (${value})` : value,
  }));
  return (
    <NativeSelect
      label="Encoding, if letters look wrong"
      data={[{ value: '', label: chosen ? 'As detected' : `As detected (${readAs})` }, ...data]}
      value={chosen ?? ''}
      onChange={({ currentTarget }) => onChange(currentTarget.value || undefined)}
    />
  );
}
