import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import type { Gap } from '../../core/questions/gaps/gap.ts';
import { answer, client } from '../api/client.ts';

export const questions = client('questions');

/** The gaps in the collection, in order of time. */
export function useGaps(): UseQueryResult<Gap[]> {
  return useQuery({ queryKey: ['gaps'], queryFn: () => answer(questions.gaps.$get()) });
}
