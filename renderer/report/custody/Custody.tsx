import { Anchor, Button, Group, Stack, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { answer } from '../../api/client.ts';
import { saveFile } from '../../api/host.ts';
import { finished } from '../../api/jobs.ts';
import { showError } from '../../api/queries.ts';
import { Panel } from '../../components/Panel.tsx';
import { showScreen } from '../../shell/view.ts';
import { report, useReportChange } from '../api.ts';
import { ActionLog } from './ActionLog.tsx';
import { Verify } from './Verify.tsx';

function Bundle(): ReactNode {
  const bundle = useReportChange(async () => {
    const { file, problems } = await finished(answer(report.bundle.$post()));
    if (problems.length > 0)
      showError(new Error(`Packed as it is, but not intact. ${problems[0].message}`));
    await saveFile(file);
  });
  return (
    <Panel title="Hand the case on" lead="One file that Afterword opens on another laptop.">
      <Stack gap="xs" align="start">
        <Text>
          A bundle holds the{' '}
          <Anchor component="button" inherit onClick={() => showScreen('Sources')}>
            sources
          </Anchor>
          , posts, labels, models, results, your notes and the log. It is not redacted, so give it
          only to someone who may see the archive itself.
        </Text>
        <Button variant="default" loading={bundle.isPending} onClick={() => bundle.mutate()}>
          Save a bundle
        </Button>
      </Stack>
    </Panel>
  );
}

export function Custody(): ReactNode {
  return (
    <Group align="stretch" wrap="nowrap" gap="sm" flex={1} mih={0}>
      <Stack w={380} gap="sm" style={{ flexShrink: 0, overflowY: 'auto' }}>
        <Verify />
        <Bundle />
      </Stack>
      <ActionLog />
    </Group>
  );
}
