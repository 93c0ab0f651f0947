/** A stretch in which the archive lacks posts that were probably made. */
export interface Gap {
  start: number;
  end: number;
  /**
   * `silence`: no posts at all. `mix`: one kind of post stopped while others went on. `limit`: the
   * platform told the collector that it was holding posts back. `declared`: the analyst says so.
   */
  kind: 'silence' | 'mix' | 'limit' | 'declared';
  /** About how many posts are lacking, where that can be estimated. */
  missing: number | null;
  /** For `mix`, the words whose posts stopped. */
  words?: string[];
  /** For `declared`, the analyst's ruling and note. */
  ruling?: number;
  note?: string;
}

/** A stretch is a gap only where the earlier rate predicts at least this many posts. */
export const LEAST_MISSING = 20;

type Stretch = Pick<Gap, 'start' | 'end'>;

/** How long two stretches coincide; zero or less if they do not. */
export function overlap(a: Stretch, b: Stretch): number {
  return Math.min(a.end, b.end) - Math.max(a.start, b.start);
}
