import { formatPercent } from '../format.ts';

/** A label's share of all posts, as the model has it and as corrected by a sample. */
export interface CheckedShare {
  label: string;
  modelShare: number;
  share: number;
  /** The 95% interval. */
  low: number;
  high: number;
}

/** With fewer posts than this the intervals are too wide to print. */
export const LEAST_CHECKED = 30;
/** About five minutes' reading. */
export const USUAL_SAMPLE = 50;

/** "31% (22% to 41%)". */
export function describeShare({ share, low, high }: CheckedShare): string {
  return `${formatPercent(share)} (${formatPercent(low)} to ${formatPercent(high)})`;
}
