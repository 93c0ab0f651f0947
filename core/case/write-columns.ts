import { setImmediate } from 'node:timers/promises';
import {
  type DuckDBAppender,
  DuckDBDataChunk,
  type DuckDBType,
  DuckDBTypeId,
} from '@duckdb/node-api';
import duckdb from '@duckdb/node-bindings';
import type { PackedTexts } from '../text/packed.ts';
import { fillPackedTexts } from './packed-texts.ts';
import { arrayClassOf, type Lists, type Numbers, WORDS_PER_LIST_ENTRY } from './vectors.ts';

/** Values for one column. NaN in a DOUBLE column is NULL, and `null` is a column of NULLs. */
export type Column = Numbers | Lists | PackedTexts | readonly (string | null)[] | null;

const CHUNK_ROWS = duckdb.vector_size();
/** Left to itself, an appender gathers 200,000 rows and then stalls the thread to write them. */
const CELLS_A_FLUSH = 750_000;
const states = new WeakMap<DuckDBAppender, { chunk: DuckDBDataChunk; unflushed: number }>();

/** Copies typed arrays straight into DuckDB's vectors, which is far quicker than value by value. */
export async function appendColumns(
  appender: DuckDBAppender,
  columns: Column[],
  signal?: AbortSignal,
): Promise<void> {
  const types = columns.map((_, index) => appender.columnType(index));
  const state = states.get(appender) ?? { chunk: DuckDBDataChunk.create(types), unflushed: 0 };
  states.set(appender, state);
  const { chunk } = state;
  const rows = rowCount(columns);
  for (let start = 0; start < rows; start += CHUNK_ROWS) {
    signal?.throwIfAborted();
    const end = Math.min(rows, start + CHUNK_ROWS);
    chunk.reset();
    chunk.rowCount = end - start;
    columns.forEach((column, index) => {
      fill(duckdb.data_chunk_get_vector(chunk.chunk, index), types[index], column, start, end);
    });
    appender.appendDataChunk(chunk);
    if ((state.unflushed += (end - start) * columns.length) >= CELLS_A_FLUSH) {
      appender.flushSync();
      state.unflushed = 0;
    }
    await setImmediate();
  }
}

function rowCount(columns: Column[]): number {
  const counts = columns
    .filter((column) => column !== null)
    .map((column) => ('present' in column ? column.present : column))
    .map((column) => ('offsets' in column ? column.offsets.length - 1 : column.length));
  if (new Set(counts).size > 1) throw new Error('Columns differ in length');
  return counts[0];
}

function fill(
  vector: duckdb.Vector,
  type: DuckDBType,
  column: Column,
  start: number,
  end: number,
): void {
  if (column === null) {
    setValidity(vector, new Uint8Array(CHUNK_ROWS / 8));
  } else if ('offsets' in column) {
    if (type.typeId !== DuckDBTypeId.LIST) throw new Error(`Lists given for ${type.toString()}`);
    fillLists(vector, type.valueType, column, start, end);
  } else if (ArrayBuffer.isView(column)) {
    copyNumbers(vector, type, column.subarray(start, end));
    if (column instanceof Float64Array) markNaNs(vector, column.subarray(start, end));
  } else {
    if (type.typeId !== DuckDBTypeId.VARCHAR) throw new Error(`Text given for ${type.toString()}`);
    if ('present' in column) setValidity(vector, fillPackedTexts(vector, column, start, end));
    else fillStrings(vector, column, start, end);
  }
}

function fillStrings(
  vector: duckdb.Vector,
  column: readonly (string | null)[],
  start: number,
  end: number,
): void {
  const valid = new Uint8Array(CHUNK_ROWS / 8);
  for (let row = 0; row < end - start; row++) {
    const text = column[start + row];
    if (text === null) continue;
    valid[row >> 3] |= 1 << (row & 7);
    duckdb.vector_assign_string_element(vector, row, text);
  }
  setValidity(vector, valid);
}

function markNaNs(vector: duckdb.Vector, values: Float64Array): void {
  const valid = new Uint8Array(CHUNK_ROWS / 8);
  for (let row = 0; row < values.length; row++) {
    if (!Number.isNaN(values[row])) valid[row >> 3] |= 1 << (row & 7);
  }
  setValidity(vector, valid);
}

function fillLists(
  vector: duckdb.Vector,
  itemType: DuckDBType,
  { offsets, values }: Lists,
  start: number,
  end: number,
): void {
  const entries = new Uint32Array((end - start) * WORDS_PER_LIST_ENTRY);
  for (let row = start, word = 0; row < end; row++, word += WORDS_PER_LIST_ENTRY) {
    entries[word] = offsets[row] - offsets[start];
    entries[word + 2] = offsets[row + 1] - offsets[row];
  }
  const items = values.subarray(offsets[start], offsets[end]);
  duckdb.list_vector_reserve(vector, items.length);
  duckdb.list_vector_set_size(vector, items.length);
  copyBytes(vector, entries);
  copyNumbers(duckdb.list_vector_get_child(vector), itemType, items);
}

function copyNumbers(vector: duckdb.Vector, type: DuckDBType, values: Numbers): void {
  // The copy is unchecked, so an array of the wrong width would write past the vector.
  if (values.constructor.name !== arrayClassOf(type.typeId).name) {
    throw new Error(`${values.constructor.name} given for ${type.toString()}`);
  }
  copyBytes(vector, values);
}

function copyBytes(vector: duckdb.Vector, values: Numbers): void {
  if (values.length === 0) return;
  const own = values.buffer instanceof ArrayBuffer ? values : values.slice();
  duckdb.copy_data_to_vector(vector, 0, own.buffer as ArrayBuffer, own.byteOffset, own.byteLength);
}

function setValidity(vector: duckdb.Vector, bits: Uint8Array<ArrayBuffer>): void {
  duckdb.vector_ensure_validity_writable(vector);
  duckdb.copy_data_to_vector_validity(vector, 0, bits.buffer, 0, bits.length);
}
