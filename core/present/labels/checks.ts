/** The fewest spot checks that give an estimate. */
export const LEAST_CHECKS = 10;

const SHORTEST_GAP = 10;
const RECENT_READS = 100;

/**
 * One post in this many is a spot check. A check takes the place of a post that the model chose, so
 * it costs most while the queue is finding the most, when nobody needs an estimate to know that
 * there is more to find. `reads` says for each post read so far whether it had the label sought.
 */
export function postsPerCheck({ reads, checks }: { reads: boolean[]; checks: number }): number {
  if (checks < LEAST_CHECKS) return SHORTEST_GAP;
  return Math.max(SHORTEST_GAP, reads.slice(-RECENT_READS).filter(Boolean).length);
}
