/** Counts distinct voices. It is used afresh many thousands of times, which a Set is too slow for. */
export class VoiceSet {
  size = 0;
  private slots = new Uint32Array(0);
  private mask = 0;

  /** Empties the set, and makes room for `most` voices. */
  reset(most: number): void {
    const length = 2 ** (33 - Math.clz32(most));
    if (length > this.slots.length) this.slots = new Uint32Array(length);
    this.slots.fill(0, 0, length);
    this.mask = length - 1;
    this.size = 0;
  }

  /** A voice is a hash, and is never 0. */
  add(voice: number): void {
    const { slots, mask } = this;
    let slot = (voice ^ (voice >>> 15)) & mask;
    while (slots[slot] !== 0 && slots[slot] !== voice) slot = (slot + 1) & mask;
    if (slots[slot] === 0) this.size++;
    slots[slot] = voice;
  }
}
