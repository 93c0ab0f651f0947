import type { Column } from '../../case/write-columns.ts';
import { TextPacker } from '../../text/packed.ts';
import { NO_VOICE, voiceOf } from '../../text/voices.ts';
import type { Post } from '../post.ts';

/** New rows for a table, column by column. */
export type Rows = Record<string, Column>;

/** Records that go to the main thread at a time. */
export const BATCH_RECORDS = 8192;

/** A title may hold a line break, which would make two of it. */
function oneALine(texts: string[]): string {
  return texts.map((text) => text.replaceAll('\n', ' ')).join('\n');
}

const packer = (): TextPacker => new TextPacker(BATCH_RECORDS);

/**
 * Makes rows of `imported_posts`, but for what `tokenise` adds. Each post is written into the
 * columns as it comes, while it is still in the processor's cache.
 */
export class PostRows {
  size = 0;
  private readonly numbers = {
    seq: new Uint32Array(BATCH_RECORDS),
    source: new Uint32Array(BATCH_RECORDS),
    position: new Uint32Array(BATCH_RECORDS),
    voice: new Uint32Array(BATCH_RECORDS),
    time: new Float64Array(BATCH_RECORDS),
    lat: new Float64Array(BATCH_RECORDS),
    lon: new Float64Array(BATCH_RECORDS),
    date_only: new Uint8Array(BATCH_RECORDS),
    cut: new Uint8Array(BATCH_RECORDS),
    retweet: new Uint8Array(BATCH_RECORDS),
  };
  private readonly texts = {
    id: packer(),
    author: packer(),
    text: packer(),
    retweet_of: packer(),
    retweeted_author: packer(),
    reply_to: packer(),
    lang: packer(),
    place: packer(),
    profile_location: packer(),
    links: packer(),
    link_titles: packer(),
  };

  constructor(source: number) {
    this.numbers.source.fill(source);
  }

  /** `seq` is the post's place in the case, and `position` in its source. */
  add(post: Post, seq: number, position: number): void {
    const { numbers } = this;
    const row = this.size++;
    numbers.seq[row] = seq;
    numbers.position[row] = position;
    numbers.voice[row] = post.author === undefined ? NO_VOICE : voiceOf(post.author, false, 0);
    numbers.time[row] = post.time ?? NaN;
    numbers.lat[row] = post.lat ?? NaN;
    numbers.lon[row] = post.lon ?? NaN;
    numbers.date_only[row] = post.dateOnly ? 1 : 0;
    numbers.cut[row] = post.cut ? 1 : 0;
    numbers.retweet[row] = post.retweet ? 1 : 0;
    this.addTexts(post, row);
  }

  /** The rows added since the last call, of which there can be `BATCH_RECORDS`. */
  take(): Rows {
    const { size } = this;
    const rows: Rows = {};
    for (const [name, values] of Object.entries(this.numbers)) rows[name] = values.slice(0, size);
    for (const [name, texts] of Object.entries(this.texts)) {
      rows[name] = texts.isEmpty ? null : texts.take(size);
    }
    this.size = 0;
    return rows;
  }

  private addTexts(post: Post, row: number): void {
    const { texts } = this;
    const set = (column: TextPacker, text: string | undefined): void => {
      if (text !== undefined) column.set(row, text);
    };
    set(texts.id, post.id);
    set(texts.author, post.author);
    set(texts.text, post.text);
    set(texts.retweet_of, post.retweetOf);
    set(texts.retweeted_author, post.retweetedAuthor);
    set(texts.reply_to, post.replyTo);
    set(texts.lang, post.lang);
    set(texts.place, post.place);
    set(texts.profile_location, post.profileLocation);
    set(texts.links, post.links && oneALine(post.links));
    set(texts.link_titles, post.linkTitles && oneALine(post.linkTitles));
  }
}
