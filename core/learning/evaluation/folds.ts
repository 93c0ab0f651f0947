import { seededRandom, shuffle } from '../../random.ts';
import { indices } from '../learners/rows.ts';

/** Row numbers on the two sides of a split. */
export interface Fold {
  train: number[];
  test: number[];
}

export const FOLDS = 10;

/** One fold for each distinct value of `groups`, such as the event, in order of first sight. */
export function foldsByGroup<Group>(groups: ArrayLike<Group>): Fold[] {
  const rows = indices(groups.length);
  return [...new Set(Array.from(groups))].map((group) => ({
    train: rows.filter((row) => groups[row] !== group),
    test: rows.filter((row) => groups[row] === group),
  }));
}

/**
 * Random folds in which each class keeps its share. Rows with the same value in `together` stay on
 * one side of every split. There are fewer folds than `count` only if there are too few rows.
 */
export function stratifiedFolds(
  labels: ArrayLike<number>,
  count = FOLDS,
  seed = 1,
  together?: ArrayLike<number>,
): Fold[] {
  const dealt = shuffle(indices(labels.length), seededRandom(seed));
  dealt.sort((a, b) => labels[a] - labels[b]);
  const foldOfGroup = new Map<number, number>();
  const foldOfRow = new Uint32Array(labels.length);
  for (const row of dealt) {
    const group = together?.[row] ?? row;
    foldOfRow[row] = foldOfGroup.get(group) ?? foldOfGroup.size % count;
    foldOfGroup.set(group, foldOfRow[row]);
  }
  return foldsByGroup(foldOfRow);
}

/** `rows` in a random order of which every first part has the classes in their overall shares. */
export function stratifiedOrder(
  rows: readonly number[],
  labels: ArrayLike<number>,
  seed: number,
): number[] {
  const totals = new Map<number, number>();
  const ranked = shuffle([...rows], seededRandom(seed)).map((row) => {
    const rank = totals.get(labels[row]) ?? 0;
    totals.set(labels[row], rank + 1);
    return { row, rank };
  });
  return ranked
    .map(({ row, rank }) => ({ row, place: rank / (totals.get(labels[row]) ?? 1) }))
    .sort((a, b) => a.place - b.place)
    .map(({ row }) => row);
}

/** The first row of each set of copies. */
export function withoutCopies(copyKeys: ArrayLike<number>): number[] {
  const seen = new Set<number>();
  return indices(copyKeys.length).filter(
    (row) => !seen.has(copyKeys[row]) && seen.add(copyKeys[row]),
  );
}
