import type { UseMutationResult } from '@tanstack/react-query';
import { answer, client } from '../api/client.ts';
import { finished } from '../api/jobs.ts';
import { useAction } from '../api/queries.ts';

export const facts = client('facts');
export const places = client('places');

export function extract(): Promise<unknown> {
  return finished(answer(facts.extract.$post()));
}

/** A change to what facts are read from or with. The posts are then read again. */
export function useRereading<Input = void>(
  change: (input: Input) => Promise<unknown>,
): UseMutationResult<unknown, Error, Input> {
  return useAction(async (input: Input) => {
    await change(input);
    return extract();
  });
}
