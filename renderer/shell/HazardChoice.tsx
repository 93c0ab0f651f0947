import { Group, NativeSelect, Text } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { answer, client } from '../api/client.ts';
import { refresh, useAction } from '../api/queries.ts';
import { Term } from '../components/Term.tsx';
import { analyseCase } from './analyse.ts';

const MEANING =
  'Guessed from the words of the posts, unless you choose. It decides which alerts are replayed and which figures are looked for.';

/** The kind of event that the case is analysed as. Changing it runs the analyses again. */
export function HazardChoice({ disabled }: { disabled?: boolean }): ReactNode {
  const review = client('review');
  const { data } = useQuery({ queryKey: ['hazard'], queryFn: () => answer(review.hazard.$get()) });
  const choose = useAction(async (name: string) => {
    await answer(review.hazard.$post({ json: { name } }));
    await Promise.all([refresh(), analyseCase()]);
  });
  if (!data) return null;
  // The hazard with no words of its own is "another kind", which reads best last.
  const hazards = data.hazards.toSorted(
    (a, b) => Number(!a.words.length) - Number(!b.words.length),
  );
  return (
    <Group gap={6}>
      <Text size="xs" c="dimmed">
        <Term means={MEANING}>Kind of event</Term>
      </Text>
      <NativeSelect
        aria-label="Kind of event"
        disabled={Boolean(disabled) || choose.isPending}
        data={hazards.map(({ name, title }) => ({ value: name, label: title }))}
        value={choose.isPending ? choose.variables : data.hazard.name}
        onChange={(event) => choose.mutate(event.currentTarget.value)}
      />
    </Group>
  );
}
