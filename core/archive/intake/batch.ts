import type { Column } from '../../case/write-columns.ts';
import { packTexts } from '../../text/packed.ts';
import { NO_VOICE, voiceOf } from '../../text/voices.ts';
import type { Post } from '../post.ts';

/** New rows for a table, column by column. */
export type Rows = Record<string, Column>;

/** Posts with their places in the case and in their source. */
export interface Placed {
  posts: Post[];
  seqs: number[];
  positions: number[];
}

export function textColumn(posts: Post[], value: (post: Post) => string | undefined): Column {
  return posts.some((post) => value(post) !== undefined) ? packTexts(posts.map(value)) : null;
}

/** A title may hold a line break, which would make two of it. */
function oneALine(texts: string[] | undefined): string | undefined {
  return texts?.map((text) => text.replaceAll('\n', ' ')).join('\n');
}

/** Rows of `imported_posts`, but for what `tokenise` adds. */
export function postRows(source: number, { posts, seqs, positions }: Placed): Rows {
  const size = posts.length;
  const doubles = (): Float64Array => new Float64Array(size);
  const flags = (): Uint8Array => new Uint8Array(size);
  const [time, lat, lon] = [doubles(), doubles(), doubles()];
  const [dateOnly, cut, retweet] = [flags(), flags(), flags()];
  const voice = new Uint32Array(size);
  for (let row = 0; row < size; row++) {
    const post = posts[row];
    voice[row] = post.author === undefined ? NO_VOICE : voiceOf(post.author, post.retweet, 0);
    time[row] = post.time ?? NaN;
    lat[row] = post.lat ?? NaN;
    lon[row] = post.lon ?? NaN;
    dateOnly[row] = post.dateOnly ? 1 : 0;
    cut[row] = post.cut ? 1 : 0;
    retweet[row] = post.retweet ? 1 : 0;
  }
  return {
    seq: new Uint32Array(seqs),
    id: textColumn(posts, (post) => post.id),
    source: new Uint32Array(size).fill(source),
    position: new Uint32Array(positions),
    time,
    date_only: dateOnly,
    author: textColumn(posts, (post) => post.author),
    voice,
    text: textColumn(posts, (post) => post.text),
    cut,
    retweet,
    retweet_of: textColumn(posts, (post) => post.retweetOf),
    retweeted_author: textColumn(posts, (post) => post.retweetedAuthor),
    reply_to: textColumn(posts, (post) => post.replyTo),
    lang: textColumn(posts, (post) => post.lang),
    lat,
    lon,
    place: textColumn(posts, (post) => post.place),
    profile_location: textColumn(posts, (post) => post.profileLocation),
    links: textColumn(posts, (post) => oneALine(post.links)),
    link_titles: textColumn(posts, (post) => oneALine(post.linkTitles)),
  };
}
