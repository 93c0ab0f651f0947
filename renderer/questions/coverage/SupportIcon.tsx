import { CircleAlert, CircleCheck, CircleX } from 'lucide-react';
import type { ReactNode } from 'react';
import { COLOURS } from '../../../core/present/chart.ts';
import type { Support } from '../../../core/questions/coverage/support.ts';

const LOOKS = {
  yes: { Icon: CircleCheck, colour: COLOURS.green, label: 'Supported' },
  partly: { Icon: CircleAlert, colour: COLOURS.orange, label: 'Supported in part' },
  no: { Icon: CircleX, colour: COLOURS.grey, label: 'Not supported' },
};

export function SupportIcon({ level }: Pick<Support, 'level'>): ReactNode {
  const { Icon, colour, label } = LOOKS[level];
  return <Icon size={14} color={colour} role="img" aria-label={label} style={{ flexShrink: 0 }} />;
}
