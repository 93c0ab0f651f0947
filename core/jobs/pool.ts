import { availableParallelism } from 'node:os';
import { Piscina } from 'piscina';
import { builtPath } from '../installation.ts';
import { Conversation } from './conversation.ts';
import type { Job } from './job.ts';
import type { Feature, Tasks } from './tasks.ts';
import type { TaskRequest } from './worker.ts';

/** How many parts to split divisible work into. */
export const PARALLEL_WORKERS = Math.min(availableParallelism(), 8);
/** Threads beyond those, so that a quick request never queues behind a long job. */
const SPARE_WORKERS = 2;
const IDLE_MS = 30_000;
const VALUES_AHEAD = 8;

type Input<T> = T extends (input: infer I, ...rest: never[]) => unknown ? I : never;
type Output<T> = T extends (...args: never[]) => infer O ? Awaited<O> : never;
type Yielded<T> = Output<T> extends AsyncIterable<infer Y> | Iterable<infer Y> ? Y : never;

let pool: Piscina<TaskRequest, void> | undefined;
/** Tasks wait for a warm-up, or the pool would start yet more workers for them. */
let warming: Promise<unknown> | undefined;
let unfinished = 0;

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

function converse(task: Pick<TaskRequest, 'feature' | 'name' | 'input'>, job: Job): Conversation {
  const [running, after] = [workers(), warming];
  return new Conversation(async (port, signal) => {
    const request = { ...task, port, ahead: VALUES_AHEAD };
    unfinished++;
    try {
      await after;
      await running.run(request, { transferList: [port] as never, signal });
    } finally {
      unfinished--;
    }
  }, job);
}

async function outcomeOf(conversation: Conversation): Promise<unknown> {
  try {
    return (await conversation.next()).value;
  } finally {
    conversation.close();
  }
}

/** Starts workers and loads a feature into them, which they can do while their input is read. */
export function warmUp(feature: Feature, count: number, job: Job): void {
  const load = async (): Promise<unknown> =>
    outcomeOf(converse({ feature, input: undefined }, job));
  // Whatever stops this will stop the real task too, and be reported then.
  warming = Promise.allSettled(Array.from({ length: count }, load));
}

/** Runs a function from a feature's tasks.ts in a worker. Cancelling the job ends the worker. */
export async function runTask<F extends Feature, N extends keyof Tasks<F> & string>(
  feature: F,
  name: N,
  input: Input<Tasks<F>[N]>,
  job: Job,
): Promise<Output<Tasks<F>[N]>> {
  return (await outcomeOf(converse({ feature, name, input }, job))) as Output<Tasks<F>[N]>;
}

/** Runs a generator in a worker, which stays only a few values ahead of the caller. */
export async function* streamTask<F extends Feature, N extends keyof Tasks<F> & string>(
  feature: F,
  name: N,
  input: Input<Tasks<F>[N]>,
  job: Job,
): AsyncIterable<Yielded<Tasks<F>[N]>> {
  const conversation = converse({ feature, name, input }, job);
  try {
    for (let step; !(step = await conversation.next()).done; conversation.send('more')) {
      yield step.value as Yielded<Tasks<F>[N]>;
    }
  } finally {
    conversation.close();
  }
}

/**
 * Runs a task that returns a function in each of `workers` workers, and passes `items` through
 * them in turn. The answers come in the items' order.
 */
export async function* mapTask<F extends Feature, N extends keyof Tasks<F> & string>(
  feature: F,
  name: N,
  { input, workers }: { input: Input<Tasks<F>[N]>; workers: number },
  items: AsyncIterable<Input<Output<Tasks<F>[N]>>>,
  job: Job,
): AsyncIterable<Output<Output<Tasks<F>[N]>>> {
  const all = Array.from({ length: workers }, () => converse({ feature, name, input }, job));
  let [asked, answered] = [0, 0];
  const answer = async (): Promise<Output<Output<Tasks<F>[N]>>> =>
    (await all[answered++ % workers].next()).value as never;
  try {
    for await (const item of items) {
      all[asked++ % workers].send(item);
      if (asked - answered > VALUES_AHEAD * workers) yield await answer();
    }
    while (answered < asked) yield await answer();
    for (const conversation of all) conversation.send(null);
    for (const conversation of all) await conversation.next();
  } finally {
    for (const conversation of all) conversation.close();
  }
}

export async function stopWorkers(): Promise<void> {
  const stopping = pool;
  pool = undefined;
  await stopping?.destroy();
}

/** Ends the workers, unless any has a task. */
export async function stopIdleWorkers(): Promise<void> {
  if (unfinished === 0) await stopWorkers();
}
