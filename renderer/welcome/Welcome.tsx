import { Button } from '@mantine/core';
import type { ReactNode } from 'react';
import { chooseFiles } from '../api/host.ts';
import { useAction } from '../api/queries.ts';
import { openArchives } from '../shell/open-archives.ts';

export function Welcome(): ReactNode {
  const open = useAction(async () => openArchives(await chooseFiles()));
  return <Button onClick={() => open.mutate()}>Open archives</Button>;
}
