import { type Reader, sql } from '../case/sql.ts';
import { Refusal } from '../errors.ts';
import { type Chain, chainOf } from './chain.ts';
import type { PostView } from './posts.ts';

export interface PostFields extends PostView {
  cut: boolean;
  retweetedAuthor: string | null;
  lang: string | null;
  detectedLang: string | null;
  lat: number | null;
  lon: number | null;
  place: string | null;
  profileLocation: string | null;
  links: string[] | null;
  linkTitles: string[] | null;
  labels: { task: string; label: string }[] | null;
  facts: { attribute: string; value: number }[] | null;
  places: string[] | null;
}

/** A record of a source that held the post. */
export interface Occurrence {
  source: number;
  name: string;
  sha256: string;
  position: number;
}

export interface PostDetail {
  post: PostFields;
  chain: Chain;
  occurrences: Occurrence[];
}

/** All that a case knows of where a post came from. */
export async function postDetail(reader: Reader, seq: number): Promise<PostDetail> {
  const post = await reader.first<PostFields>(sql`
    SELECT seq, id, time, date_only AS dateOnly, author, text, retweet, cut,
      retweeted_author AS retweetedAuthor, lang, detected AS detectedLang, lat, lon, place,
      profile_location AS profileLocation, string_split(links, chr(10)) AS links,
      string_split(link_titles, chr(10)) AS linkTitles,
      (SELECT list({task: task, label: label} ORDER BY task) FROM current_labels WHERE seq = ${seq}) AS labels,
      (SELECT list({attribute: attribute, value: value} ORDER BY start) FROM post_facts WHERE seq = ${seq}) AS facts,
      (SELECT list(text ORDER BY start) FROM post_places WHERE seq = ${seq}) AS places
    FROM posts LEFT JOIN detected_languages USING (copy_key) WHERE seq = ${seq}`);
  if (!post) throw new Refusal('This post has been excluded, or its source withdrawn.');
  const occurrences = await reader.all<Occurrence>(sql`
    SELECT source, name, sha256, position FROM occurrences JOIN sources ON sources.id = source
    WHERE seq = ${seq} ORDER BY source, position`);
  return { post, chain: await chainOf(reader, seq), occurrences };
}
