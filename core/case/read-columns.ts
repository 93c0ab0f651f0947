import {
  type DuckDBConnection,
  type DuckDBDataChunk,
  type DuckDBResult,
  type DuckDBType,
  DuckDBTypeId,
} from '@duckdb/node-api';
import duckdb from '@duckdb/node-bindings';
import { sharedArray } from '../shared-memory.ts';
import { copyVector, type ReadColumn } from './copy-vectors.ts';
import { bind, type Reader, sql, type Sql } from './sql.ts';
import { arrayClassOf, type Numbers, type NumbersClass } from './vectors.ts';

type Columns<Result> = { [Name in keyof Result]: ReadColumn };
type Allocator = (ArrayClass: NumbersClass, length: number) => Numbers;

const CHUNKS_A_BATCH = 8;

const plain: Allocator = (ArrayClass, length) => new ArrayClass(length);

/** `items` counts the values of all lists, or the bytes of all texts. */
function allocate(type: DuckDBType, rows: number, items: number, array: Allocator): ReadColumn {
  if (type.typeId === DuckDBTypeId.LIST) {
    const values = array(arrayClassOf(type.valueType.typeId), items);
    return { offsets: array(Uint32Array, rows + 1) as Uint32Array, values };
  }
  if (type.typeId !== DuckDBTypeId.VARCHAR) return array(arrayClassOf(type.typeId), rows);
  return {
    bytes: array(Uint8Array, items + rows) as Uint8Array,
    starts: array(Uint32Array, rows + 1) as Uint32Array,
    present: array(Uint8Array, rows) as Uint8Array,
  };
}

function itemsSql(name: string, { typeId }: DuckDBType): string {
  if (typeId === DuckDBTypeId.LIST) return `coalesce(sum(len("${name}")), 0)`;
  return typeId === DuckDBTypeId.VARCHAR ? `coalesce(sum(strlen("${name}")), 0)` : '0';
}

/** Lends a connection on which every query sees the case as the first one did. */
function inSnapshot<Result>(
  reader: Reader,
  work: (connection: DuckDBConnection) => Promise<Result>,
  signal?: AbortSignal,
): Promise<Result> {
  return reader.connected(async (connection) => {
    if (reader.isConcurrent) await connection.run('BEGIN');
    // Lets DuckDB's threads read ahead while this one copies.
    await connection.run("SET streaming_buffer_size = '16MB'");
    return work(connection);
  }, signal);
}

/** A query's number of rows, and then some other totals. */
async function measure(
  connection: DuckDBConnection,
  query: Sql,
  totals: string[] = [],
): Promise<number[]> {
  const [text, ...values] = bind(query);
  const select = `SELECT ${['count(*)', ...totals].join(', ')} FROM (${text})`;
  return (await connection.runAndReadAll(select, ...values)).getRows()[0].map(Number);
}

/** A stream that fails or is interrupted just ends, so its rows are counted. */
async function* chunksOf(result: DuckDBResult, rows: number): AsyncGenerator<DuckDBDataChunk> {
  let left = rows;
  for await (const chunk of result) {
    left -= chunk.rowCount;
    if (left >= 0) yield chunk;
  }
  if (left !== 0) throw new Error('The case could not be read to its end.');
}

/** Returns the row after the chunk's last. */
function drain(chunk: DuckDBDataChunk, columns: ReadColumn[], firstRow: number): number {
  const rows = chunk.rowCount;
  columns.forEach((column, index) => {
    copyVector(duckdb.data_chunk_get_vector(chunk.chunk, index), rows, column, firstRow);
  });
  // The garbage collector does not know how much memory a chunk holds.
  chunk.reset();
  return firstRow + rows;
}

function named<Result>(result: DuckDBResult, columns: ReadColumn[]): Result {
  return Object.fromEntries(result.columnNames().map((name, i) => [name, columns[i]])) as Result;
}

/**
 * Reads columns of numbers, lists or texts into shared typed arrays, which workers then use without
 * a copy. The query must give no NULLs: write `coalesce(x, 'NaN')`. It runs twice, first to size them.
 */
export function readColumns<Result extends Columns<Result>>(
  reader: Reader,
  query: Sql,
  signal?: AbortSignal,
): Promise<Result> {
  const read = async (connection: DuckDBConnection): Promise<Result> => {
    const shape = await connection.run(...bind(sql`FROM (${query}) LIMIT 0`));
    const types = shape.columnTypes();
    const totals = shape.columnNames().map((name, index) => itemsSql(name, types[index]));
    const [rows, ...items] = await measure(connection, query, totals);
    const columns = types.map((type, index) =>
      allocate(type, rows, items[index], sharedArray<Numbers>),
    );
    let row = 0;
    for await (const chunk of chunksOf(await connection.stream(...bind(query)), rows)) {
      row = drain(chunk, columns, row);
    }
    return named(shape, columns);
  };
  return inSnapshot(reader, read, signal);
}

function batchOf<Batch>(result: DuckDBResult, chunks: DuckDBDataChunk[]): Batch {
  const sum = (count: (chunk: DuckDBDataChunk) => number): number =>
    chunks.reduce((total, chunk) => total + count(chunk), 0);
  const rows = sum(({ rowCount }) => rowCount);
  const columns = result.columnTypes().map((type, index) => {
    const itemsIn = ({ chunk }: DuckDBDataChunk): number =>
      duckdb.list_vector_get_size(duckdb.data_chunk_get_vector(chunk, index));
    return allocate(type, rows, type.typeId === DuckDBTypeId.LIST ? sum(itemsIn) : 0, plain);
  });
  chunks.reduce((row, chunk) => drain(chunk, columns, row), 0);
  return named(result, columns);
}

async function* batchesOf<Batch>(result: DuckDBResult, rows: number): AsyncGenerator<Batch> {
  const chunks: DuckDBDataChunk[] = [];
  for await (const chunk of chunksOf(result, rows)) {
    if (chunks.push(chunk) === CHUNKS_A_BATCH) yield batchOf(result, chunks.splice(0));
  }
  if (chunks.length > 0) yield batchOf(result, chunks);
}

/**
 * Gives `use` columns of numbers or lists some thousands of rows at a time, in arrays that can be
 * moved to a worker. A list's `values` may run on past its last offset.
 */
export function readBatches<Batch extends Columns<Batch>, Result>(
  reader: Reader,
  query: Sql,
  use: (batches: AsyncIterable<Batch>, rows: number) => Promise<Result>,
  signal?: AbortSignal,
): Promise<Result> {
  const read = async (connection: DuckDBConnection): Promise<Result> => {
    const [rows] = await measure(connection, query);
    return use(batchesOf(await connection.stream(...bind(query)), rows), rows);
  };
  return inSnapshot(reader, read, signal);
}
