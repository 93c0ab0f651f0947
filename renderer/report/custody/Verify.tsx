import { Alert, Button, Checkbox, List, Stack, Text, TextInput } from '@mantine/core';
import { useMutation } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import type { Verification } from '../../../core/custody/verify/verify.ts';
import { describeIntact, describeReproduction } from '../../../core/present/report/verification.ts';
import { answer } from '../../api/client.ts';
import { finished } from '../../api/jobs.ts';
import { Panel } from '../../components/Panel.tsx';
import { report } from '../api.ts';

function Sentences({ texts }: { texts: string[] }): ReactNode {
  return (
    <List size="xs" style={{ overflowWrap: 'anywhere' }}>
      {texts.map((text, index) => (
        <List.Item key={index}>{text}</List.Item>
      ))}
    </List>
  );
}

function Verdict({ ok, checked, problems, reproduced = [] }: Verification): ReactNode {
  const others = reproduced.filter(({ outcome }) => outcome !== 'different');
  return (
    <Alert color={ok ? 'green' : 'red'} title={ok ? undefined : 'The case is not intact'} p="xs">
      {ok && checked && <Text>{describeIntact(checked)}</Text>}
      <Sentences
        texts={[...problems.map(({ message }) => message), ...others.map(describeReproduction)]}
      />
    </Alert>
  );
}

export function Verify(): ReactNode {
  const [reproduce, setReproduce] = useState(false);
  const [head, setHead] = useState('');
  const verify = useMutation({
    mutationFn: () =>
      finished(
        answer(report.verify.$post({ json: { reproduce, head: head.trim() || undefined } })),
      ),
  });
  return (
    <Panel
      title="Verify"
      lead="Shows that nothing has changed since import, but not that the posts are authentic."
    >
      <Stack gap="xs">
        <Checkbox
          label="Also run the analyses again and compare their results"
          checked={reproduce}
          onChange={({ target }) => setReproduce(target.checked)}
        />
        <TextInput
          aria-label="Head hash"
          placeholder="Head hash printed in a report (optional)"
          value={head}
          onChange={({ target }) => setHead(target.value)}
        />
        <Button
          variant="default"
          w="fit-content"
          loading={verify.isPending}
          onClick={() => verify.mutate()}
        >
          Verify the case
        </Button>
        {verify.data && <Verdict {...verify.data} />}
      </Stack>
    </Panel>
  );
}
