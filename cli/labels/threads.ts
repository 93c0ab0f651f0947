// Threads as the commands print them.
import type { ThreadOffer } from '../../core/labels/queue/offers.ts';
import { countOf } from '../../core/present/format.ts';
import { describeSpan } from '../../core/present/labels/threads.ts';
import { isoOrNull, postDocument, postLine } from '../documents.ts';

export function threadDocument(thread: ThreadOffer): object {
  return {
    ...thread,
    id: String(thread.id),
    start: isoOrNull(thread.start),
    end: isoOrNull(thread.end),
    nearest: thread.nearest.map(postDocument),
    farthest: thread.farthest.map(postDocument),
  };
}

export function threadLines(thread: ThreadOffer): string[] {
  const { id, terms, posts, nearest, farthest } = thread;
  return [
    `thread:${id}  ${terms.join(', ')}  (${countOf(posts, 'post')}, ${describeSpan(thread, 'UTC')})`,
    ...nearest.map((post) => `  nearest   ${postLine(post)}`),
    ...farthest.map((post) => `  farthest  ${postLine(post)}`),
    '',
  ];
}
