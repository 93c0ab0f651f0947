import { decodeHTML } from 'entities';
import type { Post } from '../../post.ts';
import type { JsonFormat } from '../format.ts';
import { asRetweet, isObject, textOr, textsOr, utcTime } from '../values.ts';

interface Status {
  id?: unknown;
  created_at?: string;
  content?: string;
  account?: { acct?: string };
  reblog?: Status;
  in_reply_to_id?: unknown;
  language?: string;
  card?: { url?: string; title?: string };
}

/** Mastodon's server allows only a few tags, and escapes every other angle bracket. */
function plainText(html: string): string {
  const lines = html.replace(/<br\s*\/?>/gi, '\n').replace(/<\/p>\s*<p>/gi, '\n\n');
  return decodeHTML(lines.replace(/<[^<>]*>/g, '')).trim();
}

// An id is unique only within one server, so it is not vouched for.
function read(status: Status): Post {
  const post: Post = {
    id: textOr(status.id),
    text: plainText(textOr(status.content) ?? ''),
    time: utcTime(status.created_at),
    author: textOr(status.account?.acct),
    retweet: false,
    replyTo: textOr(status.in_reply_to_id),
    lang: textOr(status.language),
    links: textsOr([status.card?.url]),
    linkTitles: textsOr([status.card?.title]),
  };
  return status.reblog ? asRetweet(post, read(status.reblog)) : post;
}

export const mastodon: JsonFormat<Status> = {
  name: 'mastodon',
  title: 'Mastodon statuses',
  recognises: (status) =>
    'content' in status && isObject(status.account) && 'acct' in status.account,
  read,
};
