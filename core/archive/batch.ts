import type { Column } from '../case/write-columns.ts';
import type { Terms } from '../text/corpus.ts';
import { stemOf, StemTable } from '../text/stems.ts';
import { Tokeniser } from '../text/tokeniser.ts';
import { Vocabulary } from '../text/vocabulary.ts';
import { voiceOf } from '../text/voices.ts';
import type { Post } from './post.ts';

/** New rows for `imported_posts` and `terms`, column by column. */
export interface Batch {
  size: number;
  posts: Record<string, Column>;
  terms: Record<string, Column>;
}

/** Tokenises posts in file order, carrying on from a case's vocabulary and numbering. */
export class BatchBuilder {
  private readonly tokeniser: Tokeniser;
  private readonly stems: StemTable;
  private storedWords: number;

  constructor(
    known: Terms,
    private nextSeq: number,
  ) {
    this.storedWords = known.words.length;
    this.tokeniser = new Tokeniser(new Vocabulary(this.storedWords > 0 ? known.words : undefined));
    this.stems = new StemTable(known.stems);
  }

  build(source: number, posts: Post[]): Batch {
    const size = posts.length;
    const seq = new Uint32Array(size);
    const voice = new Uint32Array(size);
    const copyKey = new Float64Array(size);
    posts.forEach((post, row) => {
      this.tokeniser.add(post.text);
      seq[row] = this.nextSeq++;
      copyKey[row] = this.tokeniser.copyKey;
      voice[row] = voiceOf(post.author ?? null, post.retweet, copyKey[row]);
    });
    const strings = (value: (post: Post) => string | undefined): Column =>
      posts.some((post) => value(post) !== undefined)
        ? posts.map((post) => value(post) ?? null)
        : null;
    const columns = {
      seq,
      id: strings((post) => post.id),
      source: new Uint32Array(size).fill(source),
      position: new Uint32Array(posts.map((post) => post.position)),
      time: new Float64Array(posts.map((post) => post.time ?? NaN)),
      date_only: new Uint8Array(posts.map((post) => (post.dateOnly ? 1 : 0))),
      author: strings((post) => post.author),
      voice,
      text: strings((post) => post.text),
      copy_key: copyKey,
      tokens: this.tokeniser.take(),
      cut: new Uint8Array(posts.map((post) => (post.cut ? 1 : 0))),
      retweet: new Uint8Array(posts.map((post) => (post.retweet ? 1 : 0))),
      retweet_of: strings((post) => post.retweetOf),
      retweeted_author: strings((post) => post.retweetedAuthor),
      reply_to: strings((post) => post.replyTo),
      lang: strings((post) => post.lang),
      lat: new Float64Array(posts.map((post) => post.lat ?? NaN)),
      lon: new Float64Array(posts.map((post) => post.lon ?? NaN)),
      place: strings((post) => post.place),
      profile_location: strings((post) => post.profileLocation),
      links: strings((post) => post.links?.join('\n')),
      link_titles: strings((post) => post.linkTitles?.join('\n')),
    };
    return { size, posts: columns, terms: this.newTerms() };
  }

  private newTerms(): Batch['terms'] {
    const first = this.storedWords;
    const word = this.tokeniser.vocabulary.words.slice(first);
    const stem = word.map(stemOf);
    this.storedWords += word.length;
    return {
      id: Uint32Array.from(word, (_, index) => first + index),
      word,
      stem,
      stem_id: Uint32Array.from(stem, (text, index) => this.stems.idOf(text, first + index)),
    };
  }
}
