import { decodeXML } from 'entities';
import type { Post } from '../post.ts';
import { cellText } from '../records/cells.ts';
import { readWrittenTime } from '../time/written.ts';
import type { JsonObject } from './format.ts';

const RETWEET_PREFIX = /^RT @(\w+)/;
/** A retweet was cut at 140 characters, some of which may have gone on entities. */
const SHORTEST_CUT = 100;

export function isObject(value: unknown): value is JsonObject {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** A value as text, or undefined where there is none. */
export function textOr(value: unknown): string | undefined {
  return (typeof value === 'object' ? '' : cellText(value)) || undefined;
}

/** Exporters write a missing list as null or as `{}`. */
export function listOr<Item>(value: Item[] | undefined): Item[] {
  return Array.isArray(value) ? value : [];
}

export function textsOr(values: unknown[]): string[] | undefined {
  const texts = values.map(textOr).filter((text) => text !== undefined);
  return texts.length > 0 ? texts : undefined;
}

/** The value in a cell that holds JSON, or undefined. */
export function jsonIn<Value>(cell: string): Value | undefined {
  try {
    return cell === '' ? undefined : (JSON.parse(cell) as Value);
  } catch {
    return undefined;
  }
}

/** Twitter escapes &, < and > in a post's text. */
export function decoded(value: unknown): string {
  const text = textOr(value) ?? '';
  return text.includes('&') ? decodeXML(text) : text;
}

/** A time in a format whose times are UTC unless they say otherwise. */
export function utcTime(value: unknown): number | undefined {
  const written = readWrittenTime(textOr(value) ?? '');
  return written && written.wall - (written.offset ?? 0);
}

export function isYes(cell: string): boolean {
  return /^(true|t|yes|y|1(\.0)?|wahr|vrai|verdadero)$/i.test(cell);
}

export function retweetedIn(text: string): string | undefined {
  return text.startsWith('RT @') ? RETWEET_PREFIX.exec(text)?.[1] : undefined;
}

/** Whether a retweet's own text stops short of the original's. */
export function looksCut(text: string): boolean {
  return text.length >= SHORTEST_CUT && (text.endsWith('…') || text.endsWith(' ...'));
}

/** For formats in which only "RT @name" marks a retweet. */
export function markByPrefix(post: Post): Post {
  post.retweetedAuthor = retweetedIn(post.text);
  post.retweet = post.retweetedAuthor !== undefined;
  if (post.retweet) post.cut = looksCut(post.text);
  return post;
}

/** Makes a post the retweet of `original`, with the whole text where the original has any. */
export function asRetweet(post: Post, original: Post): Post {
  post.retweet = true;
  post.retweetOf = original.id;
  post.retweetedAuthor = original.author ?? retweetedIn(post.text);
  if (original.text === '') {
    post.cut = looksCut(post.text);
    return post;
  }
  const prefix = post.retweetedAuthor ? `RT @${post.retweetedAuthor}: ` : '';
  post.text = prefix + original.text;
  post.cut = original.cut;
  post.links = original.links ?? post.links;
  post.linkTitles = original.linkTitles ?? post.linkTitles;
  post.context = [original, ...(original.context ?? [])];
  return post;
}

export function withContext(post: Post, other: Post | undefined): Post {
  if (other) (post.context ??= []).push(other);
  return post;
}
