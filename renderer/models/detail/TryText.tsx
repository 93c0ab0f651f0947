import { Stack, Textarea } from '@mantine/core';
import { useDebouncedValue } from '@mantine/hooks';
import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { answer } from '../../api/client.ts';
import { Loaded } from '../../components/Loaded.tsx';
import { Panel } from '../../components/Panel.tsx';
import { models } from '../api.ts';
import { Explained } from '../PredictionWords.tsx';

const PAUSE_MS = 250;
const LONGEST_TEXT = 2000;

export function TryText({ model }: { model: string }): ReactNode {
  const [typed, setTyped] = useState('');
  const [text] = useDebouncedValue(typed.trim(), PAUSE_MS);
  const explained = useQuery({
    queryKey: ['models', 'explain-text', model, text],
    queryFn: () => answer(models['explain-text'].$post({ json: { model, text } })),
    enabled: text !== '',
    placeholderData: (earlier) => earlier,
  });
  return (
    <Panel
      title="Try it"
      lead="See what the model makes of any text, and which words lead it there."
    >
      <Stack gap="xs">
        <Textarea
          aria-label="Text to classify"
          placeholder="Type or paste a post"
          rows={3}
          maxLength={LONGEST_TEXT}
          value={typed}
          onChange={(event) => setTyped(event.currentTarget.value)}
        />
        {text !== '' && (
          <Loaded query={explained}>{([explanation]) => <Explained {...explanation} />}</Loaded>
        )}
      </Stack>
    </Panel>
  );
}
