import type { Example } from './ranker.ts';

/** What a text's label rests on, the best first. */
export const Basis = { check: 0, own: 1, unsure: 2, copy: 3, thread: 4 } as const;

/** A task's labels, one entry for each labelled text, in the order of the decisions. */
export interface Evidence {
  copyKey: Float64Array;
  sought: Uint8Array;
  basis: Uint8Array;
  decision: Int32Array;
  /** The decision on a thread that holds the text, or 0. */
  thread: Int32Array;
}

/** One entry of the evidence, for a row of the pool. */
export interface Labelled {
  row: number;
  sought: boolean;
  basis: number;
  decision: number;
  thread: number;
}

/** Stands for the row of a text that is not in the pool. */
export const OUTSIDE = -1;

export function placeInPool(evidence: Evidence, poolKeys: Float64Array): Labelled[] {
  const rows = new Map(Array.from(poolKeys, (key, row) => [key, row]));
  return Array.from(evidence.copyKey, (key, at) => ({
    row: rows.get(key) ?? OUTSIDE,
    sought: evidence.sought[at] === 1,
    basis: evidence.basis[at],
    decision: evidence.decision[at],
    thread: evidence.thread[at],
  }));
}

/** Near-copies would only repeat the post that was read, and "unsure" teaches nothing. */
export function examplesOf(labelled: Labelled[]): Example[] {
  return labelled
    .filter(({ row, basis }) => row !== OUTSIDE && basis !== Basis.copy && basis !== Basis.unsure)
    .map(({ row, sought, basis, thread }) => ({
      row,
      sought,
      thread: basis === Basis.thread ? thread : undefined,
    }));
}
