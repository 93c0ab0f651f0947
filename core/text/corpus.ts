import { stemOf, StemTable } from './stems.ts';
import { Tokeniser, type TokenLists } from './tokeniser.ts';

/** The words behind token ids. All three are indexed by token id. */
export interface Terms {
  words: string[];
  stems: string[];
  /** The id of the first token with the same stem. */
  stemIds: Uint32Array;
}

/** Tokenised texts, as the algorithms take them. */
export interface Corpus {
  size: number;
  tokens: TokenLists;
  terms: Terms;
  /** Equal for texts that match after dropping links, mentions, "RT", case and punctuation. */
  copyKey: Float64Array;
}

/** The posts of a case in the order of import, which need not be the order of time. */
export interface PostCorpus extends Corpus {
  seq: Uint32Array;
  /** Milliseconds since 1970, UTC. NaN where a post is undated or has a date but no time. */
  time: Float64Array;
  /** Equal for posts by one author. See `voiceOf`. */
  voice: Uint32Array;
  retweet: Uint8Array;
}

export function tokensAt({ offsets, values }: TokenLists, row: number): Uint32Array {
  return values.subarray(offsets[row], offsets[row + 1]);
}

/** Tokenises texts that are not in a case, exactly as an import would. */
export function corpusOf(texts: readonly string[]): Corpus {
  const tokeniser = new Tokeniser();
  const copyKey = Float64Array.from(texts, (text) => {
    tokeniser.add(text);
    return tokeniser.copyKey;
  });
  const { words } = tokeniser.vocabulary;
  const stems = words.map(stemOf);
  const table = new StemTable();
  const stemIds = Uint32Array.from(stems, (stem, id) => table.idOf(stem, id));
  return {
    size: texts.length,
    tokens: tokeniser.take(),
    terms: { words, stems, stemIds },
    copyKey,
  };
}
