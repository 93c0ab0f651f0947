import { once } from 'node:events';
import type { MessagePort } from 'node:worker_threads';
import { describeError, Refusal, WrongUsage } from '../errors.ts';
import type { Progress } from './job.ts';
import { buffersToMove } from './moved.ts';
import { type Feature, taskModules } from './tasks.ts';

export interface TaskRequest {
  feature: Feature;
  name: string;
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
  let credit = request.ahead;
  port.on('message', () => credit++);

  try {
    const tasks = (await taskModules[request.feature]()) as Record<string, Task>;
    let value = await tasks[request.name](request.input, progress);
    if (isIterator(value)) {
      let step = await value.next();
      for (; !step.done; step = await value.next()) {
        send({ type: 'yield', value: step.value }, buffersToMove(step.value));
        for (credit--; credit === 0;) await once(port, 'message');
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
