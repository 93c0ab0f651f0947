import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import type { Selection } from '../../core/present/selection.ts';
import type { Analyses } from '../../core/search/analyses.ts';
import { answer, client } from '../api/client.ts';

export const search = client('search');

/**
 * Options for a request that stops when `signal` aborts, which it does once nothing on screen waits
 * for the answer. Electron does not pass an abort on, so the request is also cancelled by name.
 */
export function until(signal: AbortSignal): { headers: Record<string, string>; init: RequestInit } {
  const ticket = crypto.randomUUID();
  // If this fails, so will the next request, which says why.
  const cancel = (): void => void search.cancel.$post({ json: { ticket } }).catch(() => undefined);
  signal.addEventListener('abort', cancel, { once: true });
  return { headers: { Ticket: ticket }, init: { signal } };
}

export function useCount(selection: Selection): UseQueryResult<number> {
  return useQuery({
    queryKey: ['search', 'count', selection],
    queryFn: ({ signal }) => answer(search.count.$post({ json: selection }, until(signal))),
  });
}

export function useAnalyses(): UseQueryResult<Analyses> {
  return useQuery({
    queryKey: ['search', 'analyses'],
    queryFn: () => answer(search.analyses.$get()),
  });
}
