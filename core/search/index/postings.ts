import { setImmediate } from 'node:timers/promises';
import { bisectLeft } from 'd3-array';
import type { TypedFastBitSet } from 'typedfastbitset';
import type { Lists } from '../../case/vectors.ts';

/**
 * Where each token stands in a stretch of posts: an inverted index with positions, in variable-byte
 * code.
 */
export interface Postings {
  firstSeq: number;
  /** How many tokens of the stretch come before each post, by `seq - firstSeq`. */
  tokensBefore: Uint32Array;
  tokenCount: number;
  /** The token ids that occur, ascending. Those of `ids[i]` are `bytes[starts[i]..starts[i + 1])`. */
  ids: Uint32Array;
  starts: Uint32Array;
  /** For each occurrence, how many posts on from the last it is, and its place in the post. */
  bytes: Uint8Array;
}

/** Posts in ascending order of `seq`. */
export interface Batch {
  seq: Uint32Array;
  tokens: Lists<Uint32Array>;
}

const BITS_A_BYTE = 7;
/** Set in each byte of a number but its last. */
const MORE = 1 << BITS_A_BYTE;

function sizeOf(value: number): number {
  return 1 + (((31 - Math.clz32(value | 1)) / BITS_A_BYTE) | 0);
}

/** Returns where the next number goes. */
function write(bytes: Uint8Array, start: number, value: number): number {
  let at = start;
  let rest = value;
  for (; rest >= MORE; rest >>>= BITS_A_BYTE) bytes[at++] = rest | MORE;
  bytes[at] = rest;
  return at + 1;
}

function countTokens(
  batches: Batch[],
  firstSeq: number,
): Pick<Postings, 'tokensBefore' | 'tokenCount'> {
  const last = batches[batches.length - 1].seq;
  const tokensBefore = new Uint32Array(last[last.length - 1] - firstSeq + 1);
  let tokenCount = 0;
  for (const { seq, tokens } of batches) {
    seq.forEach((post, row) => (tokensBefore[post - firstSeq] = tokenCount + tokens.offsets[row]));
    tokenCount += tokens.offsets[seq.length];
  }
  return { tokensBefore, tokenCount };
}

/** Encodes one stretch after another, with the same working arrays. */
export class PostingsEncoder {
  /** By token id: first the bytes that it needs, and then where its next occurrence goes. */
  private readonly cursors: Uint32Array;
  private readonly lastPosts: Uint32Array;

  constructor(terms: number) {
    this.cursors = new Uint32Array(terms);
    this.lastPosts = new Uint32Array(terms);
  }

  /** Other work gets its turn between batches. Gives nothing for a stretch with no posts. */
  async encode(stretch: AsyncIterable<Batch>): Promise<Postings | undefined> {
    const { cursors, lastPosts } = this;
    const batches: Batch[] = [];
    const seen: number[] = [];
    for await (const batch of stretch) {
      batches.push(batch);
      this.measure(batch, batches[0].seq[0], seen);
    }
    if (batches.length === 0) return undefined;
    const firstSeq = batches[0].seq[0];
    const ids = new Uint32Array(seen).sort();
    const starts = new Uint32Array(ids.length + 1);
    ids.forEach((id, index) => {
      starts[index + 1] = starts[index] + cursors[id];
      cursors[id] = starts[index];
      lastPosts[id] = 0;
    });
    const bytes = new Uint8Array(starts[ids.length]);
    for (const batch of batches) {
      await setImmediate();
      this.fill(batch, firstSeq, bytes);
    }
    for (const id of ids) cursors[id] = lastPosts[id] = 0;
    return { firstSeq, ids, starts, bytes, ...countTokens(batches, firstSeq) };
  }

  /** Adds to `seen` the ids that occur for the first time in the stretch. */
  private measure({ seq, tokens }: Batch, firstSeq: number, seen: number[]): void {
    const { cursors, lastPosts } = this;
    const { offsets, values } = tokens;
    for (let row = 0; row < seq.length; row++) {
      const post = seq[row] - firstSeq;
      for (let start = offsets[row], end = offsets[row + 1], at = start; at < end; at++) {
        const id = values[at];
        if (cursors[id] === 0) seen.push(id);
        cursors[id] += sizeOf(post - lastPosts[id]) + sizeOf(at - start);
        lastPosts[id] = post;
      }
    }
  }

  private fill({ seq, tokens }: Batch, firstSeq: number, bytes: Uint8Array): void {
    const { cursors, lastPosts } = this;
    const { offsets, values } = tokens;
    for (let row = 0; row < seq.length; row++) {
      const post = seq[row] - firstSeq;
      for (let start = offsets[row], end = offsets[row + 1], at = start; at < end; at++) {
        const id = values[at];
        const afterGap = write(bytes, cursors[id], post - lastPosts[id]);
        cursors[id] = write(bytes, afterGap, at - start);
        lastPosts[id] = post;
      }
    }
  }
}

/** Steps through the occurrences of one token. */
class Occurrences {
  post = 0;
  place = 0;
  private readonly bytes: Uint8Array;
  private at: number;
  private readonly end: number;

  constructor({ ids, starts, bytes }: Postings, id: number) {
    const index = bisectLeft(ids, id);
    this.bytes = bytes;
    this.at = starts[index];
    this.end = ids[index] === id ? starts[index + 1] : this.at;
  }

  next(): boolean {
    if (this.at === this.end) return false;
    this.post += this.read();
    this.place = this.read();
    return true;
  }

  private read(): number {
    let value = 0;
    for (let shift = 0; ; shift += BITS_A_BYTE) {
      const byte = this.bytes[this.at++];
      value |= (byte & (MORE - 1)) << shift;
      if (byte < MORE) return value;
    }
  }
}

/** Adds to `found` the posts that hold any of these tokens. */
export function findAny(postings: Postings, ids: number[], found: TypedFastBitSet): void {
  for (const id of ids) {
    const occurrences = new Occurrences(postings, id);
    while (occurrences.next()) found.add(postings.firstSeq + occurrences.post);
  }
}

/**
 * Adds to `found` the posts that hold one token for each place, in a row. `reached` is working room,
 * with an item for each token of the stretch: how much of the phrase has been seen to start there.
 */
export function findInRow(
  postings: Postings,
  idsByPlace: number[][],
  reached: Uint16Array,
  found: TypedFastBitSet,
): void {
  const { firstSeq, tokensBefore } = postings;
  reached.fill(0);
  idsByPlace.forEach((ids, step) => {
    for (const id of ids) {
      const occurrences = new Occurrences(postings, id);
      while (occurrences.next()) {
        const { post, place } = occurrences;
        const start = tokensBefore[post] + place - step;
        if (place < step || reached[start] !== step) continue;
        if (++reached[start] === idsByPlace.length) found.add(firstSeq + post);
      }
    }
  });
}
