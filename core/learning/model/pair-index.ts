import { PAIR } from '../features/word-parts.ts';

export const ABSENT = -1;

/** Finds a model's column for a pair of tokens without making a string of them. */
export class PairIndex {
  private readonly members = new Map<string, number>();
  /** Triples of first member, second member and column, by open addressing. */
  private readonly slots: Int32Array;
  private readonly mask: number;

  constructor(names: readonly string[]) {
    const pairs = names.filter((name) => name.startsWith(PAIR)).length;
    this.mask = 2 ** Math.ceil(Math.log2(2 * pairs + 2)) - 1;
    this.slots = new Int32Array(3 * (this.mask + 1)).fill(ABSENT);
    names.forEach((name, column) => {
      if (!name.startsWith(PAIR)) return;
      const [first, second] = name.slice(PAIR.length).split(' ');
      const pair = [this.enrol(first), this.enrol(second)] as const;
      this.slots.set([...pair, column], this.slotOf(...pair));
    });
  }

  /** The number of a token's pair name, if any pair has it. */
  memberOf(pairName: string): number {
    return this.members.get(pairName) ?? ABSENT;
  }

  columnOf(first: number, second: number): number {
    if (first === ABSENT || second === ABSENT) return ABSENT;
    return this.slots[this.slotOf(first, second) + 2];
  }

  private enrol(pairName: string): number {
    if (!this.members.has(pairName)) this.members.set(pairName, this.members.size);
    return this.memberOf(pairName);
  }

  private slotOf(first: number, second: number): number {
    const { slots, mask } = this;
    const hash = Math.imul(Math.imul(first, 0x9e3779b1) ^ second, 0x85ebca6b);
    for (let slot = (hash >>> 12) & mask; ; slot = (slot + 1) & mask) {
      const held = slots[3 * slot];
      if (held === ABSENT || (held === first && slots[3 * slot + 1] === second)) return 3 * slot;
    }
  }
}
