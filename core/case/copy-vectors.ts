/** Copies values out of the memory of DuckDB's vectors. */
import duckdb from '@duckdb/node-bindings';
import type { PackedTexts } from '../text/packed.ts';
import { copyTexts } from './packed-texts.ts';
import { type Lists, type Numbers, WORDS_PER_LIST_ENTRY } from './vectors.ts';

export type ReadColumn = Numbers | Lists | PackedTexts;

function bytesOf(array: Numbers): Uint8Array {
  return new Uint8Array(array.buffer, array.byteOffset, array.byteLength);
}

/** Copies a vector's `rows` values into a column, from its `firstRow` on. */
export function copyVector(
  vector: duckdb.Vector,
  rows: number,
  to: ReadColumn,
  firstRow: number,
): void {
  if ('offsets' in to) {
    copyLists(vector, rows, to, firstRow);
  } else if ('starts' in to) {
    copyTexts(vector, rows, to, firstRow);
  } else {
    const width = to.BYTES_PER_ELEMENT;
    bytesOf(to).set(duckdb.vector_get_data(vector, rows * width), firstRow * width);
  }
}

function copyLists(vector: duckdb.Vector, rows: number, to: Lists, firstRow: number): void {
  const entries = new Uint32Array(rows * WORDS_PER_LIST_ENTRY);
  bytesOf(entries).set(duckdb.vector_get_data(vector, entries.byteLength));
  const width = to.values.BYTES_PER_ELEMENT;
  const child = duckdb.list_vector_get_child(vector);
  const items = duckdb.vector_get_data(child, duckdb.list_vector_get_size(vector) * width);
  const target = bytesOf(to.values);
  // Lists that lie one after another in the chunk are copied as one run.
  for (let row = 0; row < rows;) {
    const start = entries[row * WORDS_PER_LIST_ENTRY];
    const destination = to.offsets[firstRow + row];
    let end = start;
    for (; row < rows && entries[row * WORDS_PER_LIST_ENTRY] === end; row++) {
      end += entries[row * WORDS_PER_LIST_ENTRY + 2];
      to.offsets[firstRow + row + 1] = destination + end - start;
    }
    target.set(items.subarray(start * width, end * width), destination * width);
  }
}
