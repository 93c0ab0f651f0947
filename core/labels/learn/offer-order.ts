import { indices } from '../../learning/learners/rows.ts';
import { Basis, type Labelled, OUTSIDE } from './examples.ts';

export type Strategy = 'likely' | 'uncertain';

/** A near-copy of a post that was read moves this far towards that post's label: a whole margin. */
const NEAR_COPY_SHIFT = 1;

/** The rows in the order in which they are offered. */
export function inOfferOrder(
  rows: number[],
  marginOf: ArrayLike<number>,
  strategy: Strategy,
): number[] {
  const priority = (row: number): number =>
    strategy === 'likely' ? marginOf[row] : -Math.abs(marginOf[row]);
  return rows.toSorted((a, b) => priority(b) - priority(a));
}

interface Queue {
  /** The first row of each row's group of near-copies. */
  group: Uint32Array;
  labelled: Labelled[];
  marginOf: Float32Array;
}

/** Up to `most` unlabelled rows in the order of offering, one from each group of near-copies. */
export function offeredRows(
  { group, labelled, marginOf }: Queue,
  strategy: Strategy,
  most: number,
): number[] {
  const isLabelled = new Uint8Array(group.length);
  const shiftOfGroup = new Float32Array(group.length);
  for (const { row, sought, basis } of labelled.filter((each) => each.row !== OUTSIDE)) {
    isLabelled[row] = 1;
    if (basis <= Basis.own) shiftOfGroup[group[row]] = sought ? NEAR_COPY_SHIFT : -NEAR_COPY_SHIFT;
  }
  const shifted = shiftOfGroup.map((_, row) => marginOf[row] + shiftOfGroup[group[row]]);
  const open = indices(group.length).filter((row) => !isLabelled[row]);
  const offered = new Map<number, number>();
  for (const row of inOfferOrder(open, shifted, strategy)) {
    if (offered.size === most) break;
    if (!offered.has(group[row])) offered.set(group[row], row);
  }
  return [...offered.values()];
}
