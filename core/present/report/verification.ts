import { countOf } from '../format.ts';

export interface Checked {
  sources: number;
  posts: number;
  labels: number;
  entries: number;
}

export function describeIntact({ sources, posts, labels, entries }: Checked): string {
  const held = [countOf(sources, 'source'), countOf(posts, 'post'), countOf(labels, 'label')];
  const log = countOf(entries, 'log entry', 'log entries');
  return `Intact: ${held.join(', ')} and ${log} are as they were recorded.`;
}

/** A head hash as a report prints it: whole in its appendix, and shortened at the foot of a page. */
export const HEAD_HASH = /^[0-9a-f]{16,64}$/i;

/** How running one stored result again turned out. */
export interface Reproduction {
  kind: string;
  name: string;
  outcome: 'same' | 'different' | 'not run';
  /** Where it differs, or why it was not run. */
  detail?: string;
}

const OUTCOMES = {
  same: 'came out the same',
  different: 'did not come out the same',
  'not run': 'was not run again',
};

export function describeReproduction({ kind, name, outcome, detail }: Reproduction): string {
  const result = name ? `${kind} (${name})` : kind;
  return [`The result of ${result} ${OUTCOMES[outcome]}.`, detail].filter(Boolean).join(' ');
}
