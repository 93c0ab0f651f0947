import type { Gap } from '../../present/questions/gaps.ts';

/** A stretch is a gap only where the earlier rate predicts at least this many posts. */
export const LEAST_MISSING = 20;

type Stretch = Pick<Gap, 'start' | 'end'>;

/** How long two stretches coincide; zero or less if they do not. */
export function overlap(a: Stretch, b: Stretch): number {
  return Math.min(a.end, b.end) - Math.max(a.start, b.start);
}
