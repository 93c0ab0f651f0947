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
