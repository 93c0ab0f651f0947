import type { Decision } from '../../labels/decide.ts';
import type { LabelImport } from '../../labels/files/import.ts';
import type { Estimates } from '../../labels/queue/progress.ts';
import { countOf, formatNumber } from '../format.ts';
import { UNSURE } from './queries.ts';

/** What was decided, and for how many posts. */
export function describeDecision({ how, label, thread, posts, post }: Decision): string {
  const covered = countOf(posts, 'post');
  if (thread !== null) return `${label ?? 'incoherent'}: thread ${thread}, ${covered}`;
  if (how !== 'post' && how !== 'check') return `imported for ${covered}`;
  const copies =
    post && posts > 1 ? `, with ${countOf(posts - 1, 'near-copy', 'near-copies')}` : '';
  return `${label ?? UNSURE}${how === 'check' ? ' (spot check)' : ''}${copies}`;
}

export function describeUnfound({ unfound, checks }: Estimates, label: string): string {
  if (!unfound)
    return `Estimating what is still unfound takes 10 spot checks; there are ${checks}.`;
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
