import { Badge, Group, Stack, Text } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import type { ModelExplanation } from '../../core/learning/explain.ts';
import { formatPercent } from '../../core/present/format.ts';
import { answer } from '../api/client.ts';
import { Loaded } from '../components/Loaded.tsx';
import { Term } from '../components/Term.tsx';
import { models } from './api.ts';

const MARK_NAMES = new Map([
  ['<link>', 'a link'],
  ['<question>', '?'],
  ['<exclamation>', '!'],
  ['<colon>', 'a colon'],
  ['<quote>', 'quotes'],
  ['<ellipsis>', '…'],
  ['<money>', 'a currency sign'],
  ['<capitals>', 'CAPITALS'],
]);

export function Explained({
  model,
  label,
  probabilities,
  unfamiliar,
  words,
}: ModelExplanation): ReactNode {
  const [best, ...rest] = probabilities.toSorted((a, b) => b.probability - a.probability);
  const others = rest.map((each) => `${each.label} ${formatPercent(each.probability)}`).join(', ');
  return (
    <div>
      <Text>
        {model}: <b>{label}</b>{' '}
        <Term means={`The other labels: ${others}.`}>{formatPercent(best.probability)}</Term>{' '}
        {unfamiliar && (
          <Term means="The model has never seen most of these words, so this is little more than a guess.">
            unfamiliar
          </Term>
        )}
      </Text>
      <Group gap={4} mt={2}>
        {words.map(({ word, effect }) => (
          <Badge
            key={word}
            color={effect > 0 ? 'teal' : 'gray'}
            fw={500}
            title={`Speaks ${effect > 0 ? 'for' : 'against'} “${label}”`}
          >
            <bdi>{MARK_NAMES.get(word) ?? word}</bdi> {effect > 0 ? '+' : '−'}
            {Math.abs(effect).toFixed(1)}
          </Badge>
        ))}
      </Group>
    </div>
  );
}

/** A post's predictions, each with the words that speak for and against it. */
export function PredictionWords({ seq }: { seq: number }): ReactNode {
  const explained = useQuery({
    queryKey: ['models', 'explain-post', seq],
    queryFn: () => answer(models['explain-post'].$post({ json: { seq } })),
  });
  return (
    <Loaded query={explained}>
      {(explanations) => (
        <Stack gap="xs">
          {explanations.map((explanation) => (
            <Explained key={explanation.model} {...explanation} />
          ))}
        </Stack>
      )}
    </Loaded>
  );
}
