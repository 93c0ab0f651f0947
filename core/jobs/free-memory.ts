import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { stopIdleWorkers } from './pool.ts';

/**
 * Hands back what finished work still holds. Shared arrays do not count towards the next garbage
 * collection, and each stays until every thread that saw it has had one.
 */
export async function freeMemory(): Promise<void> {
  await stopIdleWorkers();
  setFlagsFromString('--expose-gc');
  (runInNewContext('gc') as () => void)();
}
