import { Anchor } from '@mantine/core';
import type { ReactNode } from 'react';
import { showQuestion } from './tabs.ts';

export function SpotCheckLink(): ReactNode {
  return (
    <Anchor component="button" type="button" inherit onClick={() => showQuestion('Spot checks')}>
      Spot-check these shares
    </Anchor>
  );
}
