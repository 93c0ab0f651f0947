import { useQuery } from '@tanstack/react-query';
import type { JobStatus } from '../../core/jobs/board.ts';
import { answer, client } from '../api/client.ts';
import { useRunningJobs } from '../api/jobs.ts';

export interface Progress {
  importing?: JobStatus;
  analysing?: JobStatus;
  /** Whether the analyses have been run for the posts now in play. Undefined while it loads. */
  state?: 'never' | 'stale' | 'current';
}

/** Where the case stands between its import and its findings. */
export function useProgress(): Progress {
  const { running } = useRunningJobs();
  const review = useQuery({
    queryKey: ['review state'],
    queryFn: () => answer(client('review').state.$get()),
  });
  return {
    importing: running.find(({ kind }) => kind === 'import'),
    analysing: running.find(({ kind }) => kind === 'analysis'),
    state: review.data?.state,
  };
}
