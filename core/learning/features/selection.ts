import { sumOf } from '../evaluation/metrics.ts';
import { classTotals, type Examples } from '../learners/learner.ts';
import { indices } from '../learners/rows.ts';

/** How many rows of class `k` hold column `c`, at `c * classes + k`. */
export function presenceByClass({ rows, labels, classes }: Examples): Uint32Array {
  const counts = new Uint32Array(rows.width * classes);
  for (let row = 0; row < rows.size; row++) {
    for (let at = rows.offsets[row]; at < rows.offsets[row + 1]; at++) {
      counts[rows.columns[at] * classes + labels[row]]++;
    }
  }
  return counts;
}

/** The entropy of class counts, in bits, times their total. */
function totalEntropy(counts: number[]): number {
  const total = sumOf(counts);
  return sumOf(counts.map((count) => (count > 0 ? count * Math.log2(total / count) : 0)));
}

/** How many bits each column's presence tells about the class (Win and Aung, section 3.5). */
export function informationGain(examples: Examples): Float64Array {
  const { rows, labels, classes } = examples;
  const totals = classTotals({ labels, classes });
  const before = totalEntropy(totals);
  const presence = presenceByClass(examples);
  return new Float64Array(rows.width).map((_, column) => {
    const present = totals.map((_, k) => presence[column * classes + k]);
    const absent = totals.map((total, k) => total - present[k]);
    return (before - totalEntropy(present) - totalEntropy(absent)) / rows.size;
  });
}

/** Sets `scale` to 0 for all but the `count` columns in use that have the highest gain. */
export function selectColumns(examples: Examples, scale: Float32Array, count: number): void {
  const gain = informationGain(examples);
  const inUse = indices(scale.length).filter((column) => scale[column] !== 0);
  for (const column of inUse.sort((a, b) => gain[b] - gain[a]).slice(count)) scale[column] = 0;
}
