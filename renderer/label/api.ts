import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import type { Decision } from '../../core/labels/decide.ts';
import type { Tally } from '../../core/labels/queue/progress.ts';
import { answer, client } from '../api/client.ts';
import { queryClient, showError } from '../api/queries.ts';
import type { Goal } from './desk.ts';

export const { tasks, queue, clusters, periods } = client('labels');

/** The start of the key of every query that a decision changes. */
export const LABELS = 'labels';

let saving: Promise<unknown> = Promise.resolve();
let isReloading = false;
let isOutdated = false;

/** Reloads what decisions change. A reload that is under way ends first, so quick keys cannot starve it. */
async function reload(): Promise<void> {
  isOutdated = true;
  if (isReloading) return;
  isReloading = true;
  while (isOutdated) {
    isOutdated = false;
    await queryClient.invalidateQueries({ refetchType: 'none' });
    await queryClient.invalidateQueries({ queryKey: [LABELS] });
  }
  isReloading = false;
}

/** Sends changes one after another, in the order of the keys. Resolves to whether it was saved. */
export function save(change: () => Promise<unknown>): Promise<boolean> {
  const saved = saving.then(change).then(
    () => true,
    (error: Error) => {
      showError(error);
      return false;
    },
  );
  saving = saved;
  void saved.then(() => queryClient.invalidateQueries({ queryKey: [DECISIONS] })).then(reload);
  return saved;
}

/** These need no model, so they are reloaded at once, without waiting for the retraining. */
const DECISIONS = 'decisions';

export function useTally(goal: Goal): UseQueryResult<Tally> {
  return useQuery({
    queryKey: [DECISIONS, 'tally', goal],
    queryFn: () => answer(queue.tally.$post({ json: goal })),
  });
}

export function decisionsOf(task: string, limit: number): Promise<Decision[]> {
  return answer(tasks.decisions.$post({ json: { task, limit } }));
}

export function useDecisions(task: string, limit: number): UseQueryResult<Decision[]> {
  return useQuery({
    queryKey: [DECISIONS, task, limit],
    queryFn: () => decisionsOf(task, limit),
    placeholderData: (earlier) => earlier,
  });
}

export function useLabelOf(task: string, seq: number): { label: string | null } | null | undefined {
  return useQuery({
    queryKey: [DECISIONS, 'of post', task, seq],
    queryFn: () => answer(queue['label-of'].$post({ json: { task, seq } })),
  }).data;
}
