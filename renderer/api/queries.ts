import { notifications } from '@mantine/notifications';
import {
  MutationCache,
  QueryClient,
  useMutation,
  type UseMutationResult,
} from '@tanstack/react-query';

/** Thrown when the analyst cancels a job. */
export class Cancelled extends Error {}

export function showError(error: Error): void {
  if (error instanceof Cancelled) {
    notifications.show({ color: 'gray', message: error.message });
  } else {
    notifications.show({ color: 'red', message: error.message, autoClose: false });
  }
}

export const queryClient = new QueryClient({
  mutationCache: new MutationCache({ onError: showError }),
  defaultOptions: {
    // The app is on this machine, so being offline is no reason to wait.
    queries: { retry: false, staleTime: Infinity, networkMode: 'always' },
    mutations: { networkMode: 'always' },
  },
});

/** Reloads all that is on screen. */
export function refresh(): Promise<void> {
  return queryClient.invalidateQueries();
}

/** Something that changes the case. Errors are shown, and the screen reloads afterwards. */
export function useAction<Result, Input = void>(
  action: (input: Input) => Promise<Result>,
): UseMutationResult<Result, Error, Input> {
  return useMutation({ mutationFn: action, onSettled: () => void refresh() });
}
