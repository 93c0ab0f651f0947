import { on } from 'node:events';
import { availableParallelism } from 'node:os';
import { MessageChannel } from 'node:worker_threads';
import { Piscina } from 'piscina';
import { describeError, Refusal, WrongUsage } from '../errors.ts';
import { builtPath } from '../installation.ts';
import type { Job } from './job.ts';
import type { Feature, Tasks } from './tasks.ts';
import type { TaskMessage, TaskRequest } from './worker.ts';

/** How many parts to split divisible work into. */
export const PARALLEL_WORKERS = Math.min(availableParallelism(), 8);
/** Threads beyond those, so that a quick request never queues behind a long job. */
const SPARE_WORKERS = 2;
const IDLE_MS = 30_000;
const VALUES_AHEAD = 8;
const ERRORS = { usage: WrongUsage, refusal: Refusal, fault: Error };

type Input<T> = T extends (input: infer I, ...rest: never[]) => unknown ? I : never;
type Output<T> = T extends (...args: never[]) => infer O ? Awaited<O> : never;
type Yielded<T> = Output<T> extends AsyncIterable<infer Y> | Iterable<infer Y> ? Y : never;

let pool: Piscina<TaskRequest, void> | undefined;

function workers(): Piscina<TaskRequest, void> {
  return (pool ??= new Piscina({
    filename: builtPath('worker.cjs'),
    minThreads: 0,
    maxThreads: PARALLEL_WORKERS + SPARE_WORKERS,
    idleTimeout: IDLE_MS,
    // Tasks wait on their own ports, which a thread blocked in Atomics.wait would not serve.
    atomics: 'disabled',
    resourceLimits: { maxYoungGenerationSizeMb: 64 },
  }));
}

async function* converse(
  task: Pick<TaskRequest, 'feature' | 'name' | 'input'>,
  job: Job,
): AsyncGenerator<unknown, unknown> {
  job.signal.throwIfAborted();
  const { port1: port, port2 } = new MessageChannel();
  const stop = new AbortController();
  const cancel = (): void => stop.abort(job.signal.reason);
  job.signal.addEventListener('abort', cancel);
  const messages = on(port, 'message', { signal: stop.signal }) as AsyncIterable<[TaskMessage]>;
  const running = workers()
    .run(
      { ...task, port: port2, ahead: VALUES_AHEAD },
      { transferList: [port2] as never, signal: stop.signal },
    )
    .catch((error) => stop.abort(new Error(`A worker stopped: ${describeError(error)}`)));
  try {
    for await (const [message] of messages) {
      stop.signal.throwIfAborted();
      if (message.type === 'progress') {
        job.progress(message.stage, message.fraction);
      } else if (message.type === 'yield') {
        yield message.value;
        port.postMessage('more');
      } else {
        await running;
        if (message.type === 'return') return message.value;
        throw Object.assign(new ERRORS[message.kind](message.message), { stack: message.stack });
      }
    }
    return undefined;
  } catch (error) {
    throw stop.signal.aborted ? stop.signal.reason : error;
  } finally {
    job.signal.removeEventListener('abort', cancel);
    stop.abort();
    port.close();
  }
}

/** Runs a function from a feature's tasks.ts in a worker. Cancelling the job ends the worker. */
export async function runTask<F extends Feature, N extends keyof Tasks<F> & string>(
  feature: F,
  name: N,
  input: Input<Tasks<F>[N]>,
  job: Job,
): Promise<Output<Tasks<F>[N]>> {
  const { value } = await converse({ feature, name, input }, job).next();
  return value as Output<Tasks<F>[N]>;
}

/** Runs a generator in a worker, which stays only a few values ahead of the caller. */
export function streamTask<F extends Feature, N extends keyof Tasks<F> & string>(
  feature: F,
  name: N,
  input: Input<Tasks<F>[N]>,
  job: Job,
): AsyncIterable<Yielded<Tasks<F>[N]>> {
  return converse({ feature, name, input }, job) as AsyncIterable<Yielded<Tasks<F>[N]>>;
}

export async function stopWorkers(): Promise<void> {
  const stopping = pool;
  pool = undefined;
  await stopping?.destroy();
}
