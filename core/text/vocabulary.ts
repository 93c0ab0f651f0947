import { FIXED_WORDS } from './words.ts';

export const HASH_SEED = 0x811c9dc5 | 0;

/** One step of FNV-1a. */
export function hashStep(hash: number, code: number): number {
  return Math.imul(hash ^ code, 0x01000193);
}

/**
 * Gives each word an id, in order of first sight. It looks words up by their code points, because
 * making a string for each token to ask a Map is several times slower.
 */
export class Vocabulary {
  readonly words: string[] = [];
  /** Pairs of hash and id + 1, by open addressing. */
  private slots = new Int32Array(2 << 10);
  private codes = new Uint32Array(1 << 12);
  private readonly starts: number[] = [0];

  constructor(words: readonly string[] = FIXED_WORDS) {
    for (const word of words) {
      const codes = Uint32Array.from(word, (character) => character.codePointAt(0) ?? 0);
      this.idOf(codes, codes.length, codes.reduce(hashStep, HASH_SEED));
    }
  }

  /** The id of the word in `codes[0..length)`, which is added if it is new. */
  idOf(codes: Uint32Array, length: number, hash: number): number {
    const { slots } = this;
    const mask = slots.length - 2;
    for (let slot = firstSlot(hash) & mask; ; slot = (slot + 2) & mask) {
      const id = slots[slot + 1] - 1;
      if (id < 0) return this.add(codes.subarray(0, length), hash, slot);
      if (slots[slot] === hash && this.spells(id, codes, length)) return id;
    }
  }

  private spells(id: number, codes: Uint32Array, length: number): boolean {
    const start = this.starts[id];
    if (this.starts[id + 1] - start !== length) return false;
    for (let i = 0; i < length; i++) {
      if (this.codes[start + i] !== codes[i]) return false;
    }
    return true;
  }

  private add(word: Uint32Array, hash: number, slot: number): number {
    const id = this.words.length;
    const start = this.starts[id];
    if (start + word.length > this.codes.length) {
      const larger = new Uint32Array(2 * (start + word.length));
      larger.set(this.codes);
      this.codes = larger;
    }
    this.codes.set(word, start);
    this.starts.push(start + word.length);
    this.words.push(String.fromCodePoint.apply(null, word as unknown as number[]));
    this.slots[slot] = hash;
    this.slots[slot + 1] = id + 1;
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
