import { countOf, formatNumber } from '../format.ts';
import { LEAST_CHECKS } from './checks.ts';
import { UNSURE } from './queries.ts';

interface DecisionFacts {
  how: string;
  label: string | null;
  thread: number | null;
  posts: number;
}

export interface Interval {
  estimate: number;
  low: number;
  high: number;
}

export interface LabelImport {
  tasks: string[];
  /** Rows whose label was taken. */
  labels: number;
  /** Rows with a label and no post in this case. */
  unmatched: number;
  firstUnmatchedLines: number[];
}

/** What was decided, and for how many posts. */
export function describeDecision({ how, label, thread, posts }: DecisionFacts): string {
  const covered = countOf(posts, 'post');
  if (thread !== null) return `Thread ${thread} (${covered}): ${label ?? 'incoherent'}`;
  if (how !== 'post' && how !== 'check') return `Labels imported for ${covered}`;
  const copies = posts > 1 ? ` and ${countOf(posts - 1, 'near-copy', 'near-copies')}` : '';
  return `${how === 'check' ? 'A spot check' : 'One post'}${copies}: ${label ?? UNSURE}`;
}

export function describeUnfound(
  { unfound, checks }: { unfound: Interval | null; checks: number },
  label: string,
): string {
  if (!unfound)
    return `After ${LEAST_CHECKS} spot checks (${checks} so far), this shows how many “${label}” posts are still unfound.`;
  const [estimate, low, high] = [unfound.estimate, unfound.low, unfound.high].map(formatNumber);
  const amount = unfound.estimate > 0 ? `About ${estimate} (${low} to ${high})` : `At most ${high}`;
  return `${amount} unlabelled posts may still be “${label}”, by ${countOf(checks, 'spot check')}.`;
}

export function describeImport(summary: LabelImport): string {
  const { labels, tasks, unmatched, firstUnmatchedLines } = summary;
  const taken = `Imported ${countOf(labels, 'label')} into ${tasks.join(', ')}.`;
  if (unmatched === 0) return taken;
  const lines =
    firstUnmatchedLines.join(', ') + (unmatched > firstUnmatchedLines.length ? '…' : '');
  return `${taken} ${countOf(unmatched, 'row')} matched no post in this case (line ${lines}).`;
}
