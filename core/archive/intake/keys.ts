/** A 64-bit hash. Among ten million posts, two share one by chance about three times in a million. */
export class Key {
  high = 0;
  low = 0;

  start(): this {
    this.high = 0x41c6ce57;
    this.low = 0xdeadbeef | 0;
    return this;
  }

  /** Adds a text and its length, so that two texts are never the same as their concatenation. */
  add(text: string): this {
    let { high, low } = this;
    for (let at = 0; at <= text.length; at++) {
      const code = at < text.length ? text.charCodeAt(at) : ~at;
      low = Math.imul(low ^ code, 0x9e3779b1);
      high = Math.imul(high ^ code, 0x5f356495);
      low ^= high >>> 15;
      high ^= low >>> 13;
    }
    this.high = high;
    this.low = low;
    return this;
  }

  hex(): string {
    return [this.high, this.low].map((half) => (half >>> 0).toString(16).padStart(8, '0')).join('');
  }
}

const SLOT = 3;
const FULLEST = 0.7;

/** Numbers by key, by open addressing. A Map of ten million keys would take a gigabyte. */
export class KeyTable {
  /** Triples of the key's halves and the number + 1. */
  private slots = new Int32Array(SLOT << 10);
  private size = 0;

  /** The number of `key`, which is given `number` if it has none. */
  numberOr(key: Pick<Key, 'high' | 'low'>, number: number): number {
    const slot = this.slotOf(key.high, key.low);
    if (this.slots[slot + 2] !== 0) return this.slots[slot + 2] - 1;
    this.fill(slot, key.high, key.low, number + 1);
    if (++this.size * SLOT > FULLEST * this.slots.length) this.grow();
    return number;
  }

  /**
   * Reads the slots of keys that are about to be looked up. In so plain a loop the trips to memory
   * overlap, where each lookup would wait for its own. The result only keeps the loop alive.
   */
  fetch(keys: { low: number }[]): number {
    const { slots } = this;
    const mask = slots.length / SLOT - 1;
    let seen = 0;
    for (const { low } of keys) seen |= slots[(low & mask) * SLOT];
    return seen;
  }

  /** How many times `key` was counted before. */
  count(key: Key): number {
    this.numberOr(key, 0);
    return this.slots[this.slotOf(key.high, key.low) + 2]++ - 1;
  }

  private slotOf(high: number, low: number): number {
    const { slots } = this;
    const mask = slots.length / SLOT - 1;
    for (let index = low & mask; ; index = (index + 1) & mask) {
      const slot = index * SLOT;
      if (slots[slot + 2] === 0 || (slots[slot] === high && slots[slot + 1] === low)) return slot;
    }
  }

  private fill(slot: number, high: number, low: number, stored: number): void {
    this.slots[slot] = high;
    this.slots[slot + 1] = low;
    this.slots[slot + 2] = stored;
  }

  private grow(): void {
    const old = this.slots;
    this.slots = new Int32Array(2 * old.length);
    for (let slot = 0; slot < old.length; slot += SLOT) {
      if (old[slot + 2] === 0) continue;
      this.fill(this.slotOf(old[slot], old[slot + 1]), old[slot], old[slot + 1], old[slot + 2]);
    }
  }
}
