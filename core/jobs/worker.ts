import { on } from 'node:events';
import type { MessagePort } from 'node:worker_threads';
import { describeError, Refusal, WrongUsage } from '../errors.ts';
import type { Progress } from './job.ts';
import { buffersToMove } from './moved.ts';
import { type Feature, taskModules } from './tasks.ts';

export interface TaskRequest {
  feature: Feature;
  /** Without one, the feature is only loaded. */
  name?: string;
  input: unknown;
  port: MessagePort;
  /** How many yielded values may wait for the main thread. */
  ahead: number;
}

export type TaskMessage =
  | { type: 'progress'; stage: string; fraction?: number }
  | { type: 'yield'; value: unknown }
  | { type: 'return'; value: unknown }
  | { type: 'error'; kind: 'usage' | 'refusal' | 'fault'; message: string; stack?: string };

type Task = (input: unknown, progress: Progress) => unknown;

const PROGRESS_INTERVAL_MS = 50;

function isIterator(value: unknown): value is AsyncIterator<unknown> | Iterator<unknown> {
  return typeof (value as Iterator<unknown> | undefined)?.next === 'function';
}

/** Runs one task. Everything goes back over its port, so that messages keep their order. */
export default async function run(request: TaskRequest): Promise<void> {
  const { port } = request;
  const send = (message: TaskMessage, moved?: ArrayBuffer[]): void =>
    port.postMessage(message, moved);
  let shown = { stage: '', time: 0 };
  const progress: Progress = (stage, fraction) => {
    const time = performance.now();
    if (stage === shown.stage && time - shown.time < PROGRESS_INTERVAL_MS) return;
    shown = { stage, time };
    send({ type: 'progress', stage, fraction });
  };
  const give = (value: unknown): void => send({ type: 'yield', value }, buffersToMove(value));
  const incoming = on(port, 'message') as AsyncIterableIterator<[unknown]>;

  try {
    const tasks = (await taskModules[request.feature]()) as Record<string, Task>;
    let value = request.name && (await tasks[request.name](request.input, progress));
    if (typeof value === 'function') {
      for await (const [item] of incoming) {
        if (item === null) break;
        give(await (value as Task)(item, progress));
      }
      value = undefined;
    } else if (isIterator(value)) {
      for (let step, given = 1; !(step = await value.next()).done; given++) {
        give(step.value);
        if (given >= request.ahead) await incoming.next();
      }
      value = undefined;
    }
    send({ type: 'return', value });
  } catch (error) {
    const refusal = error instanceof Refusal ? 'refusal' : 'fault';
    const kind = error instanceof WrongUsage ? 'usage' : refusal;
    send({ type: 'error', kind, message: describeError(error), stack: (error as Error).stack });
  }
}
