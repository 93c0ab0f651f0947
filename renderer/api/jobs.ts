import { create } from 'zustand';
import type { JobStatus } from '../../core/jobs/board.ts';
import { answer, client } from './client.ts';
import { Cancelled, refresh, showError } from './queries.ts';

const jobs = client('jobs');

export const useRunningJobs = create<{ running: JobStatus[] }>(() => ({ running: [] }));

function show(id: number, status?: JobStatus): void {
  useRunningJobs.setState(({ running }) => ({
    running: [...running.filter((job) => job.id !== id), ...(status ? [status] : [])].sort(
      (a, b) => a.id - b.id,
    ),
  }));
}

async function follow(id: number): Promise<unknown> {
  try {
    for (;;) {
      const status = (await answer(jobs[':id'].$get({ param: { id: `${id}` } }))) as JobStatus;
      if (status.state === 'done') return status.result;
      if (status.state === 'failed') throw new Error(status.error);
      if (status.state === 'cancelled') throw new Cancelled(`${status.title}: cancelled.`);
      show(id, status);
    }
  } finally {
    show(id);
  }
}

/** The result of a job that a route has started. Meanwhile the rail shows it, with Cancel. */
export async function finished<Result>(
  started: Promise<{ id: number; result?: Result }>,
): Promise<Result> {
  return (await follow((await started).id)) as Result;
}

export function cancelJob(id: number): void {
  answer(jobs[':id'].cancel.$post({ param: { id: `${id}` } })).catch(showError);
}

/** Picks up the jobs that were running before the page loaded. */
export async function resumeJobs(): Promise<void> {
  for (const id of await answer(jobs.index.$get())) follow(id).then(refresh, showError);
}
