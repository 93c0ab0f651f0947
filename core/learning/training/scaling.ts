/** Column scales, fitted on the training rows alone. A scale of 0 leaves a column out. */
import { presenceByClass } from '../features/selection.ts';
import { LETTERS, STEM } from '../features/word-parts.ts';
import { classTotals, type Examples } from '../learners/learner.ts';
import type { SparseRows } from '../learners/rows.ts';

// These were chosen on development events; see docs/models.md.
const RATIO_POWER = 0.5;
const RATIO_SMOOTHING = 2;
const LEAST_RATIO = 0.2;
const SPREAD_POWER = 0.5;
/** Keeps rare words near the weight of the features that every post has. */
const TYPICAL_RARITY = 6;

/** Brings every column into the range from -1 to 1. */
export function largestValueScales(...parts: SparseRows[]): Float32Array {
  const largest = new Float32Array(parts[0].width);
  for (const { columns, values } of parts) {
    columns.forEach((column, at) => {
      largest[column] = Math.max(largest[column], Math.abs(values[at]));
    });
  }
  return largest.map((value) => (value > 0 ? 1 / value : 0));
}

function postCounts({ width, columns }: SparseRows): Uint32Array {
  const counts = new Uint32Array(width);
  for (let at = 0; at < columns.length; at++) counts[columns[at]]++;
  return counts;
}

const Column = { general: 0, word: 1, pair: 2 };

/** Which columns stand for a word or part of one, and which for a pair of words. */
export function columnKinds(names: string[]): Uint8Array {
  return Uint8Array.from(names, (name) => {
    if (name.startsWith(STEM) || name.startsWith(LETTERS)) return Column.word;
    return name.includes(' ') ? Column.pair : Column.general;
  });
}

/** Leaves out rare words. A pair needs two posts in any case, so no post can be pieced together. */
export function dropRare(
  rows: SparseRows,
  kinds: Uint8Array,
  fewest: number,
  scale: Float32Array,
): void {
  const needed = { [Column.general]: 0, [Column.word]: fewest, [Column.pair]: Math.max(2, fewest) };
  const counts = postCounts(rows);
  for (let column = 0; column < counts.length; column++) {
    if (counts[column] < needed[kinds[column]]) scale[column] = 0;
  }
}

/**
 * Weights the stems, pairs and letter runs by rarity (idf), and by how far their rates differ
 * between the classes (the naive Bayes ratio of Wang and Manning 2012).
 */
export function wordPartScales(examples: Examples, kinds: Uint8Array): Float32Array {
  const { rows, labels, classes } = examples;
  const presence = presenceByClass(examples);
  const totals = classTotals({ labels, classes });
  const smoothing = (RATIO_SMOOTHING * classes) / rows.size;
  return Float32Array.from(postCounts(rows), (posts, column) => {
    if (posts === 0) return 0;
    if (kinds[column] === Column.general) return 1;
    let highest = 0;
    let lowest = Infinity;
    for (let k = 0; k < classes; k++) {
      if (totals[k] === 0) continue;
      const rate = presence[column * classes + k] / totals[k] + smoothing;
      highest = Math.max(highest, rate);
      lowest = Math.min(lowest, rate);
    }
    const rarity = (Math.log(rows.size / posts) + 1) / TYPICAL_RARITY;
    return rarity * (Math.log(highest / lowest) + LEAST_RATIO) ** RATIO_POWER;
  });
}

/**
 * Masks names and tags that are peculiar to an event: a feature is scaled down as far as it occurs
 * in fewer events than one as common would by chance. `events` gives each row's.
 */
export function maskEventNames(
  rows: SparseRows,
  events: string[],
  kinds: Uint8Array,
  scale: Float32Array,
): void {
  const names = [...new Set(events)];
  const met = new Uint16Array(rows.width);
  const lastMet = new Int16Array(rows.width).fill(-1);
  names.forEach((name, event) => {
    for (let row = events.indexOf(name); row >= 0; row = events.indexOf(name, row + 1)) {
      for (let at = rows.offsets[row]; at < rows.offsets[row + 1]; at++) {
        if (lastMet[rows.columns[at]] !== event) met[rows.columns[at]]++;
        lastMet[rows.columns[at]] = event;
      }
    }
  });
  postCounts(rows).forEach((posts, column) => {
    const byChance = names.length * (1 - (1 - 1 / names.length) ** posts);
    if (posts === 0 || kinds[column] === Column.general) return;
    scale[column] *= (met[column] / byChance) ** SPREAD_POWER;
  });
}
