import { type DuckDBDataChunk, type DuckDBType, DuckDBTypeId } from '@duckdb/node-api';
import duckdb from '@duckdb/node-bindings';
import { bind, type Reader, sql, type Sql } from './sql.ts';
import {
  arrayClassOf,
  type Lists,
  type Numbers,
  type NumbersClass,
  WORDS_PER_LIST_ENTRY,
} from './vectors.ts';

type Columns = Record<string, Numbers | Lists>;

/**
 * Reads numeric and list columns into shared typed arrays, which workers then use without a copy.
 * The query must give no NULLs: write `coalesce(x, 'NaN')`. It runs twice, first to size the arrays.
 */
export async function readColumns<Result extends { [Name in keyof Result]: Numbers | Lists }>(
  reader: Reader,
  query: Sql,
  signal?: AbortSignal,
): Promise<Result> {
  return reader.connected(async (connection) => {
    const shape = await connection.run(...bind(sql`FROM (${query}) LIMIT 0`));
    const [names, types] = [shape.columnNames(), shape.columnTypes()];
    const sizes = names.map((name, index) =>
      types[index].typeId === DuckDBTypeId.LIST ? `coalesce(sum(len("${name}")), 0)` : '0',
    );
    const [text, values, valueTypes] = bind(query);
    const counted = await connection.runAndReadAll(
      `SELECT count(*), ${sizes.join(', ')} FROM (${text})`,
      values,
      valueTypes,
    );
    const [rows, ...items] = counted.getRows()[0].map(Number);
    const columns = types.map((type, index) => allocate(type, rows, items[index]));

    // Lets DuckDB's threads read ahead while this one copies.
    await connection.run("SET streaming_buffer_size = '32MB'");
    const result = await connection.stream(text, values, valueTypes);
    let row = 0;
    for await (const chunk of result) {
      columns.forEach((column, index) => copyChunk(chunk, index, column, row));
      row += chunk.rowCount;
    }
    if (row !== rows) throw new Error('The case changed while it was being read. Try again.');
    return Object.fromEntries(
      names.map((name, i) => [name, columns[i]]),
    ) satisfies Columns as Result;
  }, signal);
}

function shared(ArrayClass: NumbersClass, length: number): Numbers {
  const buffer = new SharedArrayBuffer(length * ArrayClass.BYTES_PER_ELEMENT);
  return new ArrayClass(buffer as unknown as ArrayBuffer);
}

function allocate(type: DuckDBType, rows: number, items: number): Numbers | Lists {
  if (type.typeId !== DuckDBTypeId.LIST) return shared(arrayClassOf(type.typeId), rows);
  return {
    offsets: shared(Uint32Array, rows + 1) as Uint32Array,
    values: shared(arrayClassOf(type.valueType.typeId), items),
  };
}

function bytesOf(array: Numbers): Uint8Array {
  return new Uint8Array(array.buffer, array.byteOffset, array.byteLength);
}

function copyChunk(chunk: DuckDBDataChunk, index: number, to: Numbers | Lists, row: number): void {
  const vector = duckdb.data_chunk_get_vector(chunk.chunk, index);
  if ('offsets' in to) {
    copyLists(vector, chunk.rowCount, to, row);
  } else {
    const width = to.BYTES_PER_ELEMENT;
    bytesOf(to).set(duckdb.vector_get_data(vector, chunk.rowCount * width), row * width);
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
