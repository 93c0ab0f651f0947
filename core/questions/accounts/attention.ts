import { type Reader, sql, type Sql } from '../../case/sql.ts';
import { selectionSql } from '../../search/selection.ts';
import { term } from '../../present/query.ts';
import { ASKS } from '../cues.ts';

/** What an account wrote, whether the archive has the post itself or only retweets of it. */
export function writtenBy(name: string): Sql {
  return sql`lower(CASE WHEN retweet THEN retweeted_author ELSE author END) = ${name}`;
}

/** Other people's own posts that name the account or reply to it. */
export async function addressedTo(reader: Reader, name: string): Promise<Sql> {
  const named = /^\w+$/.test(name) ? `@${name}` : term('url', `@${name}`);
  const ownPosts = sql`SELECT id FROM posts WHERE lower(author) = ${name}`;
  return sql`(NOT retweet AND lower(author) IS DISTINCT FROM ${name}
    AND (${await selectionSql(reader, { query: named })} OR reply_to IN (${ownPosts})))`;
}

export async function askedOf(reader: Reader, name: string): Promise<Sql> {
  return sql`(${ASKS} AND ${await addressedTo(reader, name)})`;
}

/**
 * Questions that the account replied to. Where a source does not record what a post replies to, a
 * later post of the account that opens with the asker's name is the answer.
 */
export async function answeredBy(reader: Reader, name: string): Promise<Sql> {
  return sql`seq IN (
    WITH asked AS (SELECT seq, id, time, author FROM posts WHERE ${await askedOf(reader, name)}),
    said AS (
      SELECT time, reply_to,
        lower(regexp_extract(text, '^(?:RT @\\w+: )?\\.?@(\\w+)', 1)) AS addressee
      FROM posts WHERE ${writtenBy(name)})
    SELECT seq FROM asked SEMI JOIN said ON said.reply_to = asked.id
    UNION ALL
    SELECT seq FROM asked SEMI JOIN said
      ON addressee = lower(asked.author) AND said.reply_to IS NULL AND said.time >= asked.time)`;
}
