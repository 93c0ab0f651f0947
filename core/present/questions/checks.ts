import type { CheckedShare } from '../../questions/checks/estimate.ts';
import { formatPercent } from '../format.ts';

/** With fewer posts than this the intervals are too wide to print. */
export const LEAST_CHECKED = 30;
/** About five minutes' reading. */
export const USUAL_SAMPLE = 50;

/** "31% (22% to 41%)". */
export function describeShare({ share, low, high }: CheckedShare): string {
  return `${formatPercent(share)} (${formatPercent(low)} to ${formatPercent(high)})`;
}
