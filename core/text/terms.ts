import type { Corpus, Terms } from './corpus.ts';
import type { PackedTexts } from './packed.ts';
import { FIXED_WORDS } from './words.ts';

/**
 * A case's whole vocabulary in shared memory. As strings, millions of words would take seconds to
 * send to a worker, and hundreds of megabytes in each. A stem that is its own word is empty.
 */
export interface PackedTerms {
  words: PackedTexts;
  stems: PackedTexts;
  stemIds: Uint32Array;
}

export type AnyTerms = Terms | PackedTerms;
export type AnyCorpus<Posts = Corpus> = Omit<Posts, 'terms'> & { terms: AnyTerms };

const AT = 0x40;

function readerOf(texts: string[] | PackedTexts): (id: number) => string {
  if (Array.isArray(texts)) return (id) => texts[id];
  const { bytes, starts } = texts;
  const buffer = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  return (id) => buffer.toString(undefined, starts[id], starts[id + 1] - 1);
}

export function isPacked(terms: AnyTerms): terms is PackedTerms {
  return !Array.isArray(terms.words);
}

/** Looks up words and stems by token id, in either form of a vocabulary. */
export class TermReader {
  readonly size: number;
  readonly word: (id: number) => string;
  private readonly ownStem: (id: number) => string;
  /** Most of a large vocabulary is mentions, and this tells one without making a string of it. */
  readonly isMention: (id: number) => boolean;

  constructor({ words, stems, stemIds }: AnyTerms) {
    this.isMention = Array.isArray(words)
      ? (id) => words[id].charCodeAt(0) === AT
      : (id) => words.bytes[words.starts[id]] === AT;
    this.size = stemIds.length;
    this.word = readerOf(words);
    this.ownStem = readerOf(stems);
  }

  /** Give the `word` where it is at hand. */
  stem(id: number, word?: string): string {
    return this.ownStem(id) || (word ?? this.word(id));
  }
}

/** Terms as strings. Given `tokens`, those that neither they nor their stem ids name are empty. */
export function unpackTerms(terms: PackedTerms, tokens?: Uint32Array): Terms {
  const { stemIds } = terms;
  const reader = new TermReader(terms);
  const words = new Array<string>(reader.size).fill('');
  const stems = words.slice();
  const isUsed = new Uint8Array(reader.size).fill(1, 0, tokens && FIXED_WORDS.length);
  for (let at = 0; tokens && at < tokens.length; at++) isUsed[tokens[at]] = 1;
  // A stem's id is never above its word's.
  for (let id = reader.size - 1; id >= 0; id--) {
    if (!isUsed[id]) continue;
    isUsed[stemIds[id]] = 1;
    words[id] = reader.word(id);
    stems[id] = reader.stem(id, words[id]);
  }
  return { words, stems, stemIds };
}
