import { spreadOf } from '../../../learning/evaluation/metrics.ts';
import { LETTERS, wordPartTable } from '../../../learning/features/word-parts.ts';
import { emitWordClasses, WORD_CLASS } from '../../../learning/knowledge/word-classes.ts';
import type { LinearClassifier } from '../../../learning/learners/classifier.ts';
import { RowBuilder, type SparseRows } from '../../../learning/learners/rows.ts';
import { sharedArray } from '../../../shared-memory.ts';
import type { Corpus } from '../../../text/corpus.ts';
import { ContextReader, type DatedPosts, SLOTS } from './context.ts';
import type { FoldedRanker } from './folded.ts';
import { priorModels, priorReader } from './priors.ts';

/** In shared memory, so that each retraining gets them without a copy. */
export interface PoolRows extends SparseRows {
  /** How many rows have each column. */
  rowsWith: Uint32Array;
}

export interface PoolFeatures {
  rows: PoolRows;
  /** Makes a ranker of `rows` fit for posts outside the pool. */
  fold(ranker: LinearClassifier): FoldedRanker;
}

/** Sparse features, with what each column is multiplied by. A column of scale 0 is left out. */
interface Block {
  rows: SparseRows;
  scales: Float32Array;
}

// Chosen on the rarer classes of HumAID and CrisisLexT26. A row's sparse part is about 1 long.
const PRIOR_WEIGHT = 0.1;
const PART_WEIGHTS = Object.entries({ [LETTERS]: 1.6, [WORD_CLASS]: 2 });

/** The rows have a column for each slot that is in use. */
function contextTable(
  pool: Corpus & DatedPosts,
  prior: boolean,
): { slots: number[]; rows: SparseRows } {
  const reader = new ContextReader(pool.terms, { prior });
  const builder = new RowBuilder();
  const slots: number[] = [];
  const columnOf = new Int32Array(SLOTS).fill(-1);
  const add = (slot: number, value: number): void => {
    if (columnOf[slot] < 0) columnOf[slot] = slots.push(slot) - 1;
    builder.add(columnOf[slot], value);
  };
  for (let row = 0; row < pool.size; row++) {
    reader.describe(pool, row, add);
    builder.endRow();
  }
  return { slots, rows: builder.build() };
}

function countRowsWith({ size, width, offsets, columns }: SparseRows): Uint32Array {
  const counts = sharedArray(Uint32Array, width);
  for (let at = 0; at < offsets[size]; at++) counts[columns[at]]++;
  return counts;
}

/** Inverse document frequencies. A feature of only one post says nothing of any other, and gets 0. */
function byRarity(rows: SparseRows, weightOf: (column: number) => number = () => 1): Block {
  const rowsWith = countRowsWith(rows);
  const scales = new Float32Array(rows.width).map((_, column) => {
    const posts = rowsWith[column];
    return posts < 2 ? 0 : weightOf(column) * (1 + Math.log((1 + rows.size) / (1 + posts)));
  });
  return { rows, scales };
}

/** Shrinks all scales alike, until the mean squared length of a row is 1. */
function toUnitLength(blocks: Block[]): Block[] {
  let squares = 0;
  for (const { rows, scales } of blocks) {
    const { columns, values } = rows;
    for (let at = 0; at < columns.length; at++) squares += (values[at] * scales[columns[at]]) ** 2;
  }
  const typicalLength = Math.sqrt(squares / blocks[0].rows.size) || 1;
  return blocks.map(({ rows, scales }) => ({
    rows,
    scales: scales.map((scale) => scale / typicalLength),
  }));
}

/** The blocks' scaled columns, numbered anew, followed by the dense ones. */
function joinColumns(blocks: Block[], dense: Float32Array[]): PoolRows {
  let kept = 0;
  const renumbered = blocks.map(({ scales }) =>
    new Int32Array(scales.length).map((_, column) => (scales[column] > 0 ? kept++ : -1)),
  );
  const { size } = blocks[0].rows;
  const most = blocks.reduce((sum, { rows }) => sum + rows.columns.length, size * dense.length);
  const offsets = sharedArray(Uint32Array, size + 1);
  const columns = sharedArray(Uint32Array, most);
  const values = sharedArray(Float32Array, most);
  for (let row = 0, length = 0; row < size; row++) {
    for (let block = 0; block < blocks.length; block++) {
      const { rows, scales } = blocks[block];
      for (let at = rows.offsets[row]; at < rows.offsets[row + 1]; at++) {
        if (scales[rows.columns[at]] === 0) continue;
        columns[length] = renumbered[block][rows.columns[at]];
        values[length++] = rows.values[at] * scales[rows.columns[at]];
      }
    }
    for (let k = 0; k < dense.length; k++) {
      columns[length] = kept + k;
      values[length++] = dense[k][row];
    }
    offsets[row + 1] = length;
  }
  const rows = { size, width: kept + dense.length, offsets, columns, values };
  return { ...rows, rowsWith: countRowsWith(rows) };
}

function standardScale(column: Float32Array): { mean: number; scale: number } {
  const { mean, deviation } = spreadOf([...column]);
  return { mean, scale: deviation > 0 ? PRIOR_WEIGHT / deviation : 0 };
}

/**
 * Word parts and their context, weighted by their rarity in the pool. With `prior`, also what
 * Afterword knows from elsewhere: classes of like words, and the scores of the shipped models.
 */
export function poolFeatures(
  pool: Corpus & DatedPosts,
  { prior = true, models = priorModels() } = {},
): PoolFeatures {
  const { names, rows } = wordPartTable(pool, undefined, prior ? emitWordClasses : undefined);
  const { slots, rows: contextRows } = contextTable(pool, prior);
  const partWeight = (column: number): number =>
    PART_WEIGHTS.find(([kind]) => names[column].startsWith(kind))?.[1] ?? 1;
  const blocks = toUnitLength([byRarity(rows, partWeight), byRarity(contextRows)]);
  const [partScales, contextScales] = blocks.map(({ scales }) => scales);
  const priors = prior ? priorReader(pool.terms, models)(pool.tokens) : [];
  const standards = priors.map(standardScale);
  const standardised = standards.map(({ mean, scale }, k) =>
    priors[k].map((score) => (score - mean) * scale),
  );

  return {
    rows: joinColumns(blocks, standardised),
    fold({ weights, bias }) {
      let next = 0;
      const parts = new Map<string, number>();
      partScales.forEach((scale, column) => {
        if (scale > 0) parts.set(names[column], scale * weights[next++]);
      });
      const context = sharedArray(Float32Array, SLOTS);
      contextScales.forEach((scale, column) => {
        if (scale > 0) context[slots[column]] = scale * weights[next++];
      });
      const priorWeights = standards.map(({ scale }) => scale * weights[next++]);
      const atMeans = standards.reduce((sum, { mean }, k) => sum + mean * priorWeights[k], 0);
      return { parts, context, priors: priorWeights, bias: bias[0] - atMeans };
    },
  };
}
