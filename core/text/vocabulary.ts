import { FIXED_WORDS } from './words.ts';

export const HASH_SEED = 0x811c9dc5 | 0;

/** One step of FNV-1a. */
export function hashStep(hash: number, code: number): number {
  return Math.imul(hash ^ code, 0x01000193);
}

export function hashOf(codes: Uint32Array, start: number, end: number): number {
  let hash = HASH_SEED;
  for (let i = start; i < end; i++) hash = hashStep(hash, codes[i]);
  return hash;
}

/**
 * Gives each word an id, in order of first sight. It looks words up by their code points, because
 * making a string for each token to ask a Map is several times slower.
 */
export class Vocabulary {
  readonly words: string[] = [];
  /** Pairs of a hash and the place of its entry, by open addressing. Place 0 is unused. */
  private slots = new Int32Array(1 << 7);
  /** Each word's id, its length and its code points, so that one read from memory settles it. */
  private entries = new Uint32Array(1 << 8);
  private used = 1;

  constructor(words: readonly string[] = FIXED_WORDS) {
    let codes = new Uint32Array(0);
    for (const word of words) {
      if (word.length > codes.length) codes = new Uint32Array(2 * word.length);
      let length = 0;
      for (const character of word) codes[length++] = character.codePointAt(0) as number;
      this.idOf(codes, length, hashOf(codes, 0, length));
    }
  }

  /** The id of the word in `codes[0..length)`, which is added if it is new. */
  idOf(codes: Uint32Array, length: number, hash: number): number {
    const { slots, entries } = this;
    const mask = slots.length - 2;
    for (let slot = firstSlot(hash) & mask; ; slot = (slot + 2) & mask) {
      const entry = slots[slot + 1];
      if (entry === 0) return this.add(codes, length, hash, slot);
      if (slots[slot] !== hash || entries[entry + 1] !== length) continue;
      let same = 0;
      while (same < length && entries[entry + 2 + same] === codes[same]) same++;
      if (same === length) return entries[entry];
    }
  }

  private add(codes: Uint32Array, length: number, hash: number, slot: number): number {
    const id = this.words.length;
    const entry = this.used;
    this.used += 2 + length;
    if (this.used > this.entries.length) {
      const larger = new Uint32Array(2 * this.used);
      larger.set(this.entries);
      this.entries = larger;
    }
    this.entries[entry] = id;
    this.entries[entry + 1] = length;
    const word = new Array<number>(length);
    for (let at = 0; at < length; at++) word[at] = this.entries[entry + 2 + at] = codes[at];
    this.words.push(String.fromCodePoint(...word));
    this.slots[slot] = hash;
    this.slots[slot + 1] = entry;
    if (4 * id > this.slots.length) this.grow();
    return id;
  }

  private grow(): void {
    const old = this.slots;
    const slots = new Int32Array(2 * old.length);
    const mask = slots.length - 2;
    for (let from = 0; from < old.length; from += 2) {
      if (old[from + 1] === 0) continue;
      let slot = firstSlot(old[from]) & mask;
      while (slots[slot + 1] !== 0) slot = (slot + 2) & mask;
      slots[slot] = old[from];
      slots[slot + 1] = old[from + 1];
    }
    this.slots = slots;
  }
}

function firstSlot(hash: number): number {
  return (hash ^ (hash >>> 15)) << 1;
}
