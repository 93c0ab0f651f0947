/** The first index from `low` whose value is at least `value`, in an ascending array. */
export function firstAtLeast(
  sorted: ArrayLike<number>,
  value: number,
  low = 0,
  high = sorted.length,
): number {
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (sorted[middle] < value) low = middle + 1;
    else high = middle;
  }
  return low;
}

const DIGIT_BITS = 16;
const DIGIT_MASK = (1 << DIGIT_BITS) - 1;

/** Puts `rows` in the order of their keys, by a stable radix sort. */
export function sortByKey(rows: Uint32Array, keyOfRow: Uint32Array): void {
  let inOrder = 1;
  while (inOrder < rows.length && keyOfRow[rows[inOrder - 1]] <= keyOfRow[rows[inOrder]]) inOrder++;
  if (inOrder >= rows.length) return;
  const from = new Uint32Array(rows.length);
  for (const shift of [0, DIGIT_BITS]) {
    from.set(rows);
    const starts = new Uint32Array(DIGIT_MASK + 2);
    for (let at = 0; at < from.length; at++) {
      starts[((keyOfRow[from[at]] >>> shift) & DIGIT_MASK) + 1]++;
    }
    if (starts[1] === from.length) continue;
    for (let digit = 0; digit <= DIGIT_MASK; digit++) starts[digit + 1] += starts[digit];
    for (let at = 0; at < from.length; at++) {
      rows[starts[(keyOfRow[from[at]] >>> shift) & DIGIT_MASK]++] = from[at];
    }
  }
}
