import { type Reader, sql } from '../../case/sql.ts';
import type { Filling } from '../../present/facts/infobox.ts';
import { postsBySeq, type PostView } from '../../search/posts.ts';
import { attributeNamed } from '../schema.ts';
import { VALUE_KEY } from './claims.ts';

interface Highlight {
  start: number;
  end: number;
}

/** The texts that state a value, earliest first, with the words that state it. */
export interface Evidence {
  posts: { post: PostView; highlights: Highlight[]; copies: number; source: string | null }[];
  passages: { page: string; text: string; highlights: Highlight[] }[];
}

const MOST_SHOWN = 30;

export async function evidenceFor(
  reader: Reader,
  asked: { attribute: string; value: string | number; series: string; from: Filling },
): Promise<Evidence> {
  const { attribute, series, from } = asked;
  const value = String(asked.value);
  const stating = sql`
    FROM found_facts WHERE attribute = ${attribute} AND ${VALUE_KEY} = ${value} AND series = ${series}`;
  const inPosts =
    (await attributeNamed(reader, attribute)).type === 'places'
      ? sql`SELECT seq, start, stop, NULL AS cited FROM place_mentions JOIN place_readings USING (text)
            WHERE layer = 'mention' AND place = ${value}`
      : sql`SELECT item AS seq, start, stop, source AS cited FROM (${stating}) WHERE origin = 'posts'`;
  const found = await reader.all<
    Highlight & { seq: number; copies: number; source: string | null }
  >(sql`
    SELECT seq, start, stop AS "end", cited AS source, count(*) OVER (PARTITION BY copy_key) AS copies
    FROM (${inPosts}) JOIN posts USING (seq) WHERE ${from !== 'pages'}
    QUALIFY row_number() OVER (PARTITION BY copy_key ORDER BY time, seq, start) = 1
    ORDER BY time, seq LIMIT ${MOST_SHOWN}`);
  const passages = await reader.all<Highlight & { page: string; text: string }>(sql`
    SELECT page, text, start, stop AS "end" FROM (${stating}) JOIN passages ON id = item
    WHERE origin = 'pages' AND ${from !== 'posts'} ORDER BY time, id LIMIT ${MOST_SHOWN}`);
  const posts = await postsBySeq(
    reader,
    found.map(({ seq }) => seq),
  );
  return {
    posts: found.map(({ start, end, copies, source }, at) => ({
      post: posts[at],
      highlights: [{ start, end }],
      copies,
      source,
    })),
    passages: passages.map(({ page, text, start, end }) => ({
      page,
      text,
      highlights: [{ start, end }],
    })),
  };
}
