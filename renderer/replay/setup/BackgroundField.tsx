import { Button, Group, Input } from '@mantine/core';
import type { ReactNode } from 'react';
import type { KeptBackground } from '../../../core/bursts/background/store.ts';
import { answer } from '../../api/client.ts';
import { chooseFiles, saveFile } from '../../api/host.ts';
import { finished } from '../../api/jobs.ts';
import { useAction } from '../../api/queries.ts';
import { replay } from '../reading.ts';

interface Props {
  background: KeptBackground | null;
  onChange: (background: KeptBackground | null) => void;
}

export function BackgroundField({ background, onChange }: Props): ReactNode {
  const choose = useAction(async () => {
    const [file] = await chooseFiles();
    if (file) onChange(await answer(replay.runs['use-background'].$post({ json: file })));
  });
  const save = useAction(async () => {
    await saveFile(await finished(answer(replay.runs['save-background'].$post())));
  });
  const source = background
    ? `The file ${background.name}.`
    : "This archive's own last seven days, at each moment.";
  return (
    <Input.Wrapper size="xs" label="Background" description={`What counts as usual. ${source}`}>
      <Group gap="xs" mt={4}>
        <Button variant="default" onClick={() => choose.mutate()}>
          Use a background file
        </Button>
        {background && (
          <Button variant="default" onClick={() => onChange(null)}>
            Use this archive
          </Button>
        )}
        <Button variant="subtle" loading={save.isPending} onClick={() => save.mutate()}>
          Save this case as a background for another
        </Button>
      </Group>
    </Input.Wrapper>
  );
}
