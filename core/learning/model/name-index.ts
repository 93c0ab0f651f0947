/** Finds a model's columns for pairs of tokens and runs of letters without making strings of them. */
import { LETTERS, PAIR } from '../features/word-parts.ts';

export const ABSENT = -1;

const FILTER_BITS = 19;

function hashOfPair(first: number, second: number): number {
  return Math.imul(Math.imul(first, 0x9e3779b1) ^ second, 0x85ebca6b);
}

/** A map from two numbers to a third, by open addressing. */
class PairTable {
  private readonly slots: Int32Array;
  private readonly mask: number;

  constructor(most: number) {
    this.mask = 2 ** Math.ceil(Math.log2(2 * most + 2)) - 1;
    this.slots = new Int32Array(3 * (this.mask + 1)).fill(ABSENT);
  }

  get(first: number, second: number): number {
    return this.slots[this.slotOf(first, second) + 2];
  }

  set(first: number, second: number, value: number): void {
    const slot = this.slotOf(first, second);
    this.slots[slot] = first;
    this.slots[slot + 1] = second;
    this.slots[slot + 2] = value;
  }

  private slotOf(first: number, second: number): number {
    const { slots, mask } = this;
    const hash = hashOfPair(first, second);
    for (let slot = (hash ^ (hash >>> 15)) & mask; ; slot = (slot + 1) & mask) {
      const held = slots[3 * slot];
      if (held === ABSENT || (held === first && slots[3 * slot + 1] === second)) return 3 * slot;
    }
  }
}

export class NameIndex {
  /** The columns that are neither pairs nor runs. */
  readonly columns = new Map<string, number>();
  private readonly members = new Map<string, number>();
  private readonly pairs: PairTable;
  /** A bit for each pair's hash. Unlike the pairs, it fits in the processor's cache. */
  private readonly pairFilter = new Int32Array(1 << (FILTER_BITS - 5));
  /** A trie: from a node and a letter to the next node. Node 0 is the root. */
  private readonly letters: PairTable;
  private readonly columnAtNode = [ABSENT];

  constructor(names: readonly string[]) {
    const runs = names.filter((name) => name.startsWith(LETTERS));
    this.letters = new PairTable(runs.reduce((sum, run) => sum + run.length - LETTERS.length, 0));
    this.pairs = new PairTable(names.filter((name) => name.startsWith(PAIR)).length);
    names.forEach((name, column) => {
      if (name.startsWith(LETTERS)) {
        this.addRun(name.slice(LETTERS.length), column);
      } else if (name.startsWith(PAIR)) {
        const [first, second] = name.slice(PAIR.length).split(' ');
        this.addPair(this.enrol(first), this.enrol(second), column);
      } else {
        this.columns.set(name, column);
      }
    });
  }

  /** The number of a token's pair name, if any pair has it. */
  memberOf(pairName: string): number {
    return this.members.get(pairName) ?? ABSENT;
  }

  /** 0 if the model has no such pair, and 1 if it may have. */
  mayPair(first: number, second: number): number {
    const bit = hashOfPair(first, second) >>> (32 - FILTER_BITS);
    return (this.pairFilter[bit >> 5] >>> bit) & 1;
  }

  columnOfPair(first: number, second: number): number {
    return first === ABSENT || second === ABSENT ? ABSENT : this.pairs.get(first, second);
  }

  /** Visits the column of each of the model's runs of letters, once for each time it is in `text`. */
  findRuns(text: string, visit: (column: number) => void): void {
    for (let start = 0; start < text.length; start++) {
      for (let at = start, node = 0; at < text.length; at++) {
        node = this.letters.get(node, text.charCodeAt(at));
        if (node === ABSENT) break;
        if (this.columnAtNode[node] !== ABSENT) visit(this.columnAtNode[node]);
      }
    }
  }

  private addPair(first: number, second: number, column: number): void {
    const bit = hashOfPair(first, second) >>> (32 - FILTER_BITS);
    this.pairFilter[bit >> 5] |= 1 << bit;
    this.pairs.set(first, second, column);
  }

  private addRun(run: string, column: number): void {
    let node = 0;
    for (let at = 0; at < run.length; at++) {
      const letter = run.charCodeAt(at);
      if (this.letters.get(node, letter) === ABSENT) {
        this.letters.set(node, letter, this.columnAtNode.push(ABSENT) - 1);
      }
      node = this.letters.get(node, letter);
    }
    this.columnAtNode[node] = column;
  }

  private enrol(pairName: string): number {
    if (!this.members.has(pairName)) this.members.set(pairName, this.members.size);
    return this.memberOf(pairName);
  }
}

const indexes = new WeakMap<readonly string[], NameIndex>();

/** Indexing a model takes longer than scoring a few posts, so it is done once. */
export function indexOf(names: readonly string[]): NameIndex {
  const index = indexes.get(names) ?? new NameIndex(names);
  indexes.set(names, index);
  return index;
}
