import type { PackedTexts } from './packed.ts';
import { Held, RecentRuns } from './recent-runs.ts';
import { RunReader, SPACE } from './run-reader.ts';
import { hashStep, Vocabulary } from './vocabulary.ts';
import { FIRST_MARK_ID, markBit, MARKS } from './words.ts';

/** Stored in each case. Raise it when the same text would give other tokens. */
export const TOKENISER_VERSION = 1;

/** A post with this many capitals, and more capitals than small letters, is shouting. */
const SHOUTED_CAPITALS = 8;
const CAPITALS = markBit('<capitals>');

/** Few enough that their string is collected while still young. */
const TEXTS_A_LOAD = 128;
/** When it streams, it decodes three times as fast. */
const decoder = new TextDecoder('utf-8', { ignoreBOM: true });

/** Token ids of many texts: text `i` is `values[offsets[i]..offsets[i + 1])`. */
export interface TokenLists {
  offsets: Uint32Array;
  values: Uint32Array;
}

/** Told where in the text each token stands, in UTF-16 units. Marks have no place. */
export type TokenListener = (id: number, start: number, end: number) => void;

/** Turns texts into token ids in one pass over their characters. */
export class Tokeniser {
  /**
   * A 53-bit hash of the last text without its links, mentions, "RT", case and punctuation. Copies
   * of a post share it.
   */
  copyKey = 0;

  private readonly reader: RunReader;
  private recent: RecentRuns | undefined;
  private values = new Uint32Array(1 << 6);
  private size = 0;
  private offsets = [0];
  // These are of the text so far.
  private keyLow = 0;
  private keyHigh = 0;
  private marks = 0;
  private loudness = 0;
  private lastHash: number | undefined;

  constructor(
    readonly vocabulary = new Vocabulary(),
    listener?: TokenListener,
  ) {
    this.reader = new RunReader(vocabulary, (id, hash, start, end) => {
      this.values[this.size++] = id;
      this.lastHash = hash;
      if (hash !== undefined) this.addToKey(hash);
      listener?.(id, start, end);
    });
  }

  add(text: string): void {
    this.reader.load(text);
    this.makeRoom(text.length, 1);
    for (let at = 0; at < text.length; at++) at = this.readRun(at);
    this.endText();
  }

  /** Adds many texts, far faster than one by one, and gives their copy keys. No listener is told. */
  addPacked({ bytes, starts }: PackedTexts): Float64Array {
    const recent = (this.recent ??= new RecentRuns());
    const copyKeys = new Float64Array(starts.length - 1);
    recent.load(bytes);
    this.makeRoom(bytes.length, copyKeys.length);
    for (let row = 0, unit = 0; row < copyKeys.length; row++) {
      if (row % TEXTS_A_LOAD === 0) {
        const end = starts[Math.min(row + TEXTS_A_LOAD, copyKeys.length)];
        this.reader.load(decoder.decode(bytes.subarray(starts[row], end), { stream: true }));
        unit = 0;
      }
      unit = this.addRuns(recent, bytes, starts[row], starts[row + 1], unit);
      this.endText();
      copyKeys[row] = this.copyKey;
    }
    return copyKeys;
  }

  /** The tokens of the texts added since the last call. */
  take(): TokenLists {
    const lists = {
      offsets: new Uint32Array(this.offsets),
      values: this.values.slice(0, this.size),
    };
    this.offsets = [0];
    this.size = 0;
    return lists;
  }

  /** Walks a text in bytes and in UTF-16 units at once. A blank is one of each. */
  private addRuns(
    recent: RecentRuns,
    bytes: Uint8Array,
    at: number,
    end: number,
    unit: number,
  ): number {
    const { slots } = recent;
    for (; at < end; at++, unit++) {
      if (bytes[at] <= SPACE) continue;
      if (recent.finds(at)) {
        const { slot } = recent;
        this.values[this.size++] = slots[slot + Held.id];
        this.addToKey(slots[slot + Held.hash]);
        this.marks |= slots[slot + Held.marks];
        this.loudness += slots[slot + Held.loudness];
        unit += slots[slot + Held.units];
        at += recent.length;
      } else {
        unit = this.learnRun(recent, unit);
        for (at += recent.length; bytes[at] > SPACE;) at++;
      }
    }
    return unit;
  }

  /** Reads a run, and remembers it if it is one word. */
  private learnRun(recent: RecentRuns, unit: number): number {
    const first = this.size;
    const end = this.readRun(unit);
    if (this.size === first + 1 && this.lastHash !== undefined && recent.admits()) {
      const { slots, slot } = recent;
      slots[slot + Held.id] = this.values[first];
      slots[slot + Held.hash] = this.lastHash;
      slots[slot + Held.marks] = this.reader.marks;
      slots[slot + Held.loudness] = this.reader.loudness;
      slots[slot + Held.units] = end - unit;
    }
    return end;
  }

  private readRun(at: number): number {
    const end = this.reader.read(at);
    this.marks |= this.reader.marks;
    this.loudness += this.reader.loudness;
    return end;
  }

  private addToKey(hash: number): void {
    this.keyLow = hashStep(this.keyLow ^ (this.keyLow >>> 13), hash);
    this.keyHigh = Math.imul(((this.keyHigh ^ (this.keyHigh >>> 15)) + hash) | 0, 0x9e3779b1 | 0);
  }

  private endText(): void {
    const marks = this.loudness >= SHOUTED_CAPITALS ? this.marks | CAPITALS : this.marks;
    for (let mark = 0; marks >> mark !== 0; mark++) {
      if ((marks >> mark) & 1) this.values[this.size++] = FIRST_MARK_ID + mark;
    }
    this.offsets.push(this.size);
    this.copyKey = (this.keyHigh >>> 11) * 2 ** 32 + (this.keyLow >>> 0);
    this.keyLow = this.keyHigh = this.marks = this.loudness = 0;
  }

  private makeRoom(characters: number, texts: number): void {
    const most = this.size + 2 * characters + texts * MARKS.length;
    if (most <= this.values.length) return;
    const larger = new Uint32Array(2 * most);
    larger.set(this.values.subarray(0, this.size));
    this.values = larger;
  }
}

export interface TokenSpan {
  word: string;
  start: number;
  end: number;
}

/** The tokens of one text with their places, without marks: for queries and highlighting. */
export function tokenSpans(text: string): TokenSpan[] {
  const spans: TokenSpan[] = [];
  const vocabulary = new Vocabulary();
  new Tokeniser(vocabulary, (id, start, end) => {
    spans.push({ word: vocabulary.words[id], start, end });
  }).add(text);
  return spans;
}
