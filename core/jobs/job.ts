import { surroundingSignal } from '../case/cancelling.ts';

/** What long work is given, to report how far it is and to learn that it should stop. */
export interface Job {
  signal: AbortSignal;
  progress: Progress;
}

/** `stage` is shown to the analyst. `fraction` runs from 0 to 1, where it is known. */
export type Progress = (stage: string, fraction?: number) => void;

/** For work that nobody watches. It still stops with a job that it is part of. */
export function quietJob(
  signal: AbortSignal = surroundingSignal() ?? new AbortController().signal,
): Job {
  return { signal, progress: () => undefined };
}
