import { Text, Tooltip } from '@mantine/core';
import type { ReactNode } from 'react';

/** A method's term, with its explanation a hover away. */
export function Term({ means, children }: { means: string; children: ReactNode }): ReactNode {
  return (
    <Tooltip label={means}>
      <Text span inherit tabIndex={0} td="underline dotted" style={{ cursor: 'help' }}>
        {children}
      </Text>
    </Tooltip>
  );
}
