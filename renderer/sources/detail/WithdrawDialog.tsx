import { Button, Group, Modal, Stack, Text, TextInput } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import type { Source } from '../../../core/archive/sources.ts';
import { countOf } from '../../../core/present/format.ts';
import { answer } from '../../api/client.ts';
import { finished } from '../../api/jobs.ts';
import { refresh, useAction } from '../../api/queries.ts';
import { Loaded } from '../../components/Loaded.tsx';
import { analyseCase } from '../../shell/analyse.ts';
import { sources } from '../api.ts';

export function WithdrawDialog({
  source,
  onClose,
}: {
  source: Source;
  onClose: () => void;
}): ReactNode {
  const [reason, setReason] = useState('');
  const effect = useQuery({
    queryKey: ['withdrawal', source.id],
    queryFn: () => answer(sources.weigh.$post({ json: { source: source.id } })),
  });
  const withdraw = useAction(async () => {
    onClose();
    await finished(answer(sources.withdraw.$post({ json: { source: source.id, reason } })));
    await refresh();
    await analyseCase();
  });
  return (
    <Modal opened onClose={onClose} title={`Withdraw ${source.name}?`}>
      <Stack gap="sm">
        <Loaded query={effect}>
          {({ removed, staying }) => (
            <Text>
              {countOf(removed, 'post')} will leave the case.{' '}
              {staying > 0 &&
                `${countOf(staying, 'post')} will stay, being in another source too. `}
              The case keeps its copy of the file, so you can import it again with other settings.
              Posts whose text stays the same then get back your labels and notes.
            </Text>
          )}
        </Loaded>
        <TextInput
          data-autofocus
          label="Reason, for the action log"
          value={reason}
          onChange={(event) => setReason(event.currentTarget.value)}
        />
        <Group justify="end" gap="xs">
          <Button variant="default" onClick={onClose}>
            Cancel
          </Button>
          <Button color="red" disabled={!effect.isSuccess} onClick={() => withdraw.mutate()}>
            Withdraw
          </Button>
        </Group>
      </Stack>
    </Modal>
  );
}
