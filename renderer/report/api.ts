import {
  useMutation,
  type UseMutationResult,
  useQuery,
  type UseQueryResult,
} from '@tanstack/react-query';
import type { DraftSection } from '../../core/report/draft/draft.ts';
import type { PostView } from '../../core/search/posts.ts';
import { answer, client } from '../api/client.ts';
import { queryClient } from '../api/queries.ts';

export const report = client('report');

export interface Draft {
  title: string;
  sections: DraftSection[];
  /** The posts that the sections quote. */
  posts: PostView[];
}

export function useDraft(): UseQueryResult<Draft> {
  return useQuery({ queryKey: ['report', 'draft'], queryFn: () => answer(report.draft.$get()) });
}

/** A change that only the report shows, so that nothing else on screen has to load again. */
export function useReportChange<Input = void>(
  change: (input: Input) => Promise<unknown>,
): UseMutationResult<unknown, Error, Input> {
  return useMutation({
    mutationFn: change,
    onSettled: () => queryClient.invalidateQueries({ queryKey: ['report'] }),
  });
}
