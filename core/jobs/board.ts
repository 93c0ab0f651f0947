import { describeError } from '../errors.ts';
import type { Job } from './job.ts';

/** The work that a case's findings wait for. */
export type JobKind = 'import' | 'analysis';

export interface JobStatus<Result = unknown> {
  id: number;
  title: string;
  kind?: JobKind;
  state: 'running' | 'done' | 'failed' | 'cancelled';
  stage: string;
  fraction?: number;
  result?: Result;
  error?: string;
}

interface Entry {
  status: JobStatus;
  controller: AbortController;
  finished: Promise<void>;
}

/** An ended job stays on the board for this long, for whoever is waiting on it. */
const KEPT_MS = 60_000;

/** The jobs that the app has started, for screens to follow and cancel. */
export class JobBoard {
  private readonly entries = new Map<number, Entry>();
  private lastId = 0;

  start<Result>(
    title: string,
    work: (job: Job) => Promise<Result>,
    kind?: JobKind,
  ): JobStatus<Result> {
    const status: JobStatus<Result> = {
      id: ++this.lastId,
      title,
      kind,
      state: 'running',
      stage: '',
    };
    const controller = new AbortController();
    const run = async (): Promise<void> => {
      try {
        status.result = await work({
          signal: controller.signal,
          progress: (stage, fraction) => Object.assign(status, { stage, fraction }),
        });
        status.state = 'done';
      } catch (error) {
        status.state = controller.signal.aborted ? 'cancelled' : 'failed';
        status.error = describeError(error);
      }
      setTimeout(() => this.entries.delete(status.id), KEPT_MS).unref();
    };
    this.entries.set(status.id, { status, controller, finished: run() });
    return status;
  }

  running(): JobStatus[] {
    return [...this.entries.values()]
      .map(({ status }) => status)
      .filter(({ state }) => state === 'running');
  }

  /** A job's status once it has ended, or after `patienceMs` if that is sooner. */
  async follow(id: number, patienceMs: number): Promise<JobStatus | undefined> {
    const entry = this.entries.get(id);
    await Promise.race([entry?.finished, new Promise((wake) => setTimeout(wake, patienceMs))]);
    return entry?.status;
  }

  async cancel(id: number): Promise<void> {
    const entry = this.entries.get(id);
    entry?.controller.abort();
    await entry?.finished;
  }

  async cancelAll(): Promise<void> {
    await Promise.all(this.running().map(({ id }) => this.cancel(id)));
  }
}
