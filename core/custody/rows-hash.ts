import { createHash, type Hash } from 'node:crypto';
import type { Numbers } from '../case/vectors.ts';
import type { Column } from '../case/write-columns.ts';
import { END_OF_TEXT, NULL_TEXT } from '../text/packed.ts';
import { sha256 } from './digest.ts';
import type { TableColumn } from './schema.ts';

/** Numbers are hashed as doubles. NaN would not do for NULL, as it has many bit patterns. */
const NULL_NUMBER = -Infinity;

export function isText({ type }: TableColumn): boolean {
  return type.startsWith('VARCHAR');
}

function asDoubles(values: Numbers): Float64Array {
  const doubles = new Float64Array(values);
  if (values instanceof Float64Array || values instanceof Float32Array) {
    for (let row = 0; row < doubles.length; row++) {
      if (Number.isNaN(doubles[row])) doubles[row] = NULL_NUMBER;
    }
  }
  return doubles;
}

/**
 * The SHA-256 of a table's rows, taken a column at a time. It rests on the values and their order
 * alone: not on how they are split into batches, nor on how DuckDB stores or prints them.
 */
export class RowsHash {
  rows = 0;
  private readonly hashes = new Map<string, Hash>();

  constructor(readonly columns: TableColumn[]) {}

  /** Takes the next rows, in the form in which they are appended to the table. */
  add(batch: Record<string, Column>, rows: number): void {
    for (const column of this.columns) {
      const values = batch[column.name];
      const hash = this.hashOf(column.name);
      if (values !== null) this.addColumn(column.name, values);
      else if (isText(column)) hash.update((NULL_TEXT + END_OF_TEXT).repeat(rows));
      else hash.update(new Float64Array(rows).fill(NULL_NUMBER));
    }
    this.rows += rows;
  }

  /** Takes the next values of a text column, which the database has already joined. */
  addJoined(name: string, text: Uint8Array): void {
    this.hashOf(name).update(text).update(END_OF_TEXT);
  }

  digest(): string {
    const names = [...this.hashes.keys()].sort();
    return sha256(names.map((name) => `${name} ${this.hashOf(name).digest('hex')}\n`).join(''));
  }

  addColumn(name: string, values: NonNullable<Column>): void {
    if (ArrayBuffer.isView(values)) {
      this.hashOf(name).update(asDoubles(values));
    } else if ('offsets' in values) {
      const { offsets } = values;
      const lengths = offsets.subarray(1).map((end, row) => end - offsets[row]);
      this.hashOf(`${name} lengths`).update(lengths);
      this.hashOf(name).update(values.values.subarray(offsets[0], offsets.at(-1)));
    } else if ('present' in values) {
      this.hashOf(name).update(values.bytes);
    } else if (values.length > 0) {
      const joined = values.map((text) => text ?? NULL_TEXT).join(END_OF_TEXT);
      this.hashOf(name).update(joined).update(END_OF_TEXT);
    }
  }

  private hashOf(name: string): Hash {
    const hash = this.hashes.get(name) ?? createHash('sha256');
    this.hashes.set(name, hash);
    return hash;
  }
}
