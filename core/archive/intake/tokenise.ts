import { on } from 'node:events';
import { BroadcastChannel } from 'node:worker_threads';
import { move } from '../../jobs/moved.ts';
import type { Terms } from '../../text/corpus.ts';
import { type PackedTexts, packTexts } from '../../text/packed.ts';
import { stemOf, StemTable } from '../../text/stems.ts';
import { Tokeniser } from '../../text/tokeniser.ts';
import { Vocabulary } from '../../text/vocabulary.ts';
import { NO_VOICE, voiceOf } from '../../text/voices.ts';
import type { Rows } from './batch.ts';

/** The columns of a batch of posts that tokenising needs. */
export interface Untokenised {
  text: PackedTexts;
  retweet: Uint8Array;
  /** `NO_VOICE` where a post has no author. */
  voice: Uint32Array;
}

export interface Tokenised {
  /** The columns of `imported_posts` that rest on the tokens. */
  posts: Rows;
  /** Rows of `terms` for the words first seen in these posts. */
  terms: Rows;
}

/** Tokenises posts in file order, carrying on from a case's vocabulary. */
class BatchTokeniser {
  private readonly tokeniser: Tokeniser;
  private readonly stems: StemTable;
  private storedWords: number;

  constructor(known: Terms) {
    this.storedWords = known.words.length;
    this.tokeniser = new Tokeniser(new Vocabulary(this.storedWords > 0 ? known.words : undefined));
    this.stems = new StemTable(known.stems);
  }

  postColumns({ text, retweet, voice }: Untokenised): Rows {
    const copyKey = this.tokeniser.addPacked(text);
    for (let row = 0; row < voice.length; row++) {
      if (voice[row] === NO_VOICE) voice[row] = voiceOf(null, retweet[row] === 1, copyKey[row]);
    }
    return { tokens: this.tokeniser.take(), copy_key: copyKey, voice };
  }

  newTerms(): Rows {
    const first = this.storedWords;
    const words = this.tokeniser.vocabulary.words.slice(first);
    const stems = words.map(stemOf);
    this.storedWords += words.length;
    return {
      id: new Uint32Array(words.map((_, index) => first + index)),
      word: packTexts(words),
      stem: packTexts(stems),
      stem_id: new Uint32Array(stems.map((stem, index) => this.stems.idOf(stem, first + index))),
    };
  }
}

/**
 * Answers each batch that is posted on the named channel, until it is sent null. It yields once
 * before that, to say that it is listening.
 */
export async function* tokenise(request: {
  channel: string;
  terms: Terms;
}): AsyncGenerator<Tokenised | undefined> {
  const channel = new BroadcastChannel(request.channel);
  try {
    const messages = on(channel as unknown as EventTarget, 'message') as AsyncIterable<
      [MessageEvent<Untokenised | null>]
    >;
    yield undefined;
    const tokeniser = new BatchTokeniser(request.terms);
    for await (const [{ data }] of messages) {
      if (data === null) return;
      yield move({ posts: tokeniser.postColumns(data), terms: tokeniser.newTerms() });
    }
  } finally {
    channel.close();
  }
}
