import { cancelledBy } from '../case/cancelling.ts';
import type { Job } from '../jobs/job.ts';

type Step = (job: Job) => Promise<unknown>;

/**
 * Runs the steps of each lane in order, and the lanes side by side. The progress shown is that of
 * the first lane that is still running. A failure stops them all.
 */
export async function runLanes(lanes: Step[][], job: Job): Promise<void> {
  const failure = new AbortController();
  const signal = AbortSignal.any([job.signal, failure.signal]);
  const running = new Set(lanes);
  const run = async (lane: Step[]): Promise<void> => {
    const progress: Job['progress'] = (stage, fraction) => {
      if ([...running][0] === lane) job.progress(stage, fraction);
    };
    try {
      for (const step of lane) await cancelledBy(signal, () => step({ signal, progress }));
    } catch (error) {
      failure.abort(error);
    }
    running.delete(lane);
  };
  await Promise.all(lanes.map(run));
  failure.signal.throwIfAborted();
}
