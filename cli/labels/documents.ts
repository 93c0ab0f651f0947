// Posts and threads as the commands print them.
import type { ThreadOffer } from '../../core/labels/queue/offers.ts';
import { countOf, isoTime } from '../../core/present/format.ts';
import { describeSpan } from '../../core/present/labels/threads.ts';
import type { PostView } from '../../core/search/posts.ts';

export interface PostDocument {
  id: string;
  time: string | null;
  author: string | null;
  text: string;
}

const isoOrNull = (time: number | null): string | null => (time === null ? null : isoTime(time));

export function postDocument({ id, time, author, text }: PostView): PostDocument {
  return { id, time: isoOrNull(time), author, text };
}

export function postLine({ id, text }: Pick<PostView, 'id' | 'text'>): string {
  return `${id}  ${text.replace(/\s+/g, ' ')}`;
}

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
