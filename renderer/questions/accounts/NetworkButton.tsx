import { Button, Menu } from '@mantine/core';
import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import { answer } from '../../api/client.ts';
import { saveFile } from '../../api/host.ts';
import { finished } from '../../api/jobs.ts';
import { useAction } from '../../api/queries.ts';
import { questions } from '../api.ts';

export function NetworkButton(): ReactNode {
  const save = useAction(async (redact: boolean) => {
    const json = { query: '', redact };
    await saveFile(await finished(answer(questions.accounts.network.$post({ json }))));
  });
  return (
    <Menu position="bottom-start">
      <Menu.Target>
        <Button
          size="compact-xs"
          variant="subtle"
          leftSection={<Download size={14} />}
          loading={save.isPending}
        >
          Network
        </Button>
      </Menu.Target>
      <Menu.Dropdown>
        <Menu.Label>Who retweeted and mentioned whom, as GEXF for Gephi</Menu.Label>
        <Menu.Item onClick={() => save.mutate(false)}>With every name</Menu.Item>
        <Menu.Item onClick={() => save.mutate(true)}>
          With pseudonyms for all but official accounts
        </Menu.Item>
      </Menu.Dropdown>
    </Menu>
  );
}
