import { AsyncLocalStorage } from 'node:async_hooks';
import { setMaxListeners } from 'node:events';

const signals = new AsyncLocalStorage<AbortSignal>();

/** Runs `work` so that `signal` interrupts each of its queries that has no signal of its own. */
export function cancelledBy<T>(signal: AbortSignal, work: () => Promise<T>): Promise<T> {
  // Any number of queries may be listening at once.
  setMaxListeners(0, signal);
  return signals.run(signal, work);
}

/** The signal of the nearest `cancelledBy` around the caller. */
export function surroundingSignal(): AbortSignal | undefined {
  return signals.getStore();
}

/** Waits for work that others share, but only until the surrounding signal aborts. */
export function unlessCancelled<T>(work: Promise<T>): Promise<T> {
  const signal = surroundingSignal();
  return new Promise((resolve, reject) => {
    const giveUp = (): void => reject(signal?.reason as Error);
    if (signal?.aborted) giveUp();
    signal?.addEventListener('abort', giveUp);
    void work.then(resolve, reject).finally(() => signal?.removeEventListener('abort', giveUp));
  });
}
