/** A run's first 12 bytes, as three words. Longer runs are not kept. */
const KEY_BYTES = 12;
const SLOT_BITS = 15;

/** Where a slot holds each thing that reading its run gave. The key comes before them. */
export const Held = { id: 3, hash: 4, marks: 5, loudness: 6, units: 7 } as const;
const SLOT_WORDS = 8;

/** Ones over the bytes of a little-endian word that come before its first blank, or over all. */
function maskBeforeBlank(word: number): number {
  const blanks = (word - 0x21212121) & ~word & 0x80808080;
  return (((blanks & -blanks) >>> 7) - 1) | 0;
}

/**
 * Remembers what short runs of UTF-8 between blanks were read as. Most of any archive is the same
 * few thousand runs, and this finds one four bytes at a time, with no branch for each letter.
 */
export class RecentRuns {
  readonly slots = new Int32Array(SLOT_WORDS << SLOT_BITS);
  /** Of the run last looked for: its slot, and its bytes up to the most that a key holds. */
  slot = 0;
  length = 0;
  private view = new DataView(new ArrayBuffer(0));
  private first = 0;
  private second = 0;
  private third = 0;

  load(bytes: Uint8Array): void {
    const size = bytes.length + KEY_BYTES;
    if (size > this.view.byteLength) this.view = new DataView(new ArrayBuffer(2 * size));
    new Uint8Array(this.view.buffer).set(bytes);
  }

  /** Whether the run that starts at byte `at`, which is no blank, is in its slot. */
  finds(at: number): boolean {
    const { view, slots } = this;
    let first = view.getInt32(at, true);
    let second = view.getInt32(at + 4, true);
    let third = view.getInt32(at + 8, true);
    const firstMask = maskBeforeBlank(first);
    const secondMask = maskBeforeBlank(second) & (firstMask >> 31);
    const thirdMask = maskBeforeBlank(third) & (secondMask >> 31);
    this.first = first &= firstMask;
    this.second = second &= secondMask;
    this.third = third &= thirdMask;
    const unused = Math.clz32(firstMask) + Math.clz32(secondMask) + Math.clz32(thirdMask);
    this.length = KEY_BYTES - (unused >> 3);
    const hash = Math.imul(first ^ Math.imul(second ^ (third << 3), 0x85ebca6b), 0x9e3779b1);
    const slot = (this.slot = (hash >>> (32 - SLOT_BITS)) * SLOT_WORDS);
    return ((slots[slot] ^ first) | (slots[slot + 1] ^ second) | (slots[slot + 2] ^ third)) === 0;
  }

  /** Gives the run last looked for its slot, for the caller to fill, unless it is too long. */
  admits(): boolean {
    if (this.length === KEY_BYTES) return false;
    this.slots[this.slot] = this.first;
    this.slots[this.slot + 1] = this.second;
    this.slots[this.slot + 2] = this.third;
    return true;
  }
}
