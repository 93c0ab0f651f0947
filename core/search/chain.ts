import { type Reader, sql, type Sql } from '../case/sql.ts';
import type { Parent } from '../present/chain.ts';
import type { PostView } from './posts.ts';

/** A post of a chain. One that the archive holds only as context has no `seq`. */
export type ChainPost = Omit<PostView, 'seq'> & { seq: number | null };

export interface Chain {
  /** Nearest first. */
  parents: Parent<ChainPost>[];
  firstReplies: ChainPost[];
  replies: number;
  retweets: number;
  /** The posts with the same text, this one included. */
  copies: number;
}

interface Linked extends ChainPost {
  replyTo: string | null;
  retweetOf: string | null;
  retweetedAuthor: string | null;
  copyKey: number;
}

const MOST_PARENTS = 20;
const REPLIES_SHOWN = 5;

function findPosts(reader: Reader, where: Sql, limit = 1): Promise<Linked[]> {
  return reader.all(sql`
    SELECT seq, id, time, date_only AS dateOnly, author, text, retweet, reply_to AS replyTo,
      retweet_of AS retweetOf, retweeted_author AS retweetedAuthor, copy_key AS copyKey
    FROM posts WHERE ${where} ORDER BY time NULLS LAST, seq LIMIT ${limit}`);
}

async function postWithId(reader: Reader, id: string): Promise<Linked | null> {
  const [own] = await findPosts(reader, sql`id = ${id}`);
  const context = sql`
    SELECT NULL AS seq, id, time, false AS dateOnly, author, text, false AS retweet,
      reply_to AS replyTo, NULL AS retweetOf, NULL AS retweetedAuthor, 0 AS copyKey
    FROM context_posts WHERE id = ${id} AND source IN (SELECT id FROM sources)
    ORDER BY len(text) DESC, source LIMIT 1`;
  return own ?? (await reader.first<Linked>(context)) ?? null;
}

async function parentOf(reader: Reader, child: Linked): Promise<Parent<Linked> | null> {
  const id = child.retweetOf ?? child.replyTo;
  if (id !== null) {
    const relation = child.retweetOf === null ? 'reply' : 'retweet';
    return { relation, id, post: await postWithId(reader, id), byText: false };
  }
  if (!child.retweet || child.copyKey === 0) return null;
  const [post] = await findPosts(
    reader,
    sql`copy_key = ${child.copyKey} AND NOT retweet AND (time > ${child.time}::DOUBLE) IS NOT TRUE
      AND (lower(author) <> lower(${child.retweetedAuthor}::VARCHAR)) IS NOT TRUE`,
  );
  return post ? { relation: 'retweet', id: post.id, post, byText: true } : null;
}

/** The posts that a post answers or repeats, and those that answer or repeat it. */
export async function chainOf(reader: Reader, seq: number): Promise<Chain> {
  const [post] = await findPosts(reader, sql`seq = ${seq}`);
  const parents: Parent<ChainPost>[] = [];
  const seen = new Set([post.id]);
  let parent = await parentOf(reader, post);
  while (parent && !seen.has(parent.id) && parents.length < MOST_PARENTS) {
    parents.push(parent);
    seen.add(parent.id);
    parent = parent.post && (await parentOf(reader, parent.post));
  }
  const count = (where: Sql): Promise<number> =>
    reader.value(sql`SELECT count(*) FROM posts WHERE ${where}`);
  return {
    parents,
    firstReplies: await findPosts(reader, sql`reply_to = ${post.id}`, REPLIES_SHOWN),
    replies: await count(sql`reply_to = ${post.id}`),
    retweets: await count(sql`retweet_of = ${post.id}`),
    copies: post.copyKey === 0 ? 1 : await count(sql`copy_key = ${post.copyKey}`),
  };
}
