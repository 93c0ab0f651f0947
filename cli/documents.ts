// Times and posts as every command prints them.
import { isoTime } from '../core/present/format.ts';
import type { PostView } from '../core/search/posts.ts';

interface PostDocument {
  id: string;
  time: string | null;
  author: string | null;
  text: string;
}

export function isoOrNull(time: number | null): string | null {
  return time === null ? null : isoTime(time);
}

export function postDocument({ id, time, author, text }: PostView): PostDocument {
  return { id, time: isoOrNull(time), author, text };
}

export function oneLine(text: string): string {
  return text.replace(/\s+/g, ' ');
}

export function postLine({ id, text }: Pick<PostView, 'id' | 'text'>): string {
  return `${id}  ${oneLine(text)}`;
}
