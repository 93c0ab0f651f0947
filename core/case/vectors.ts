import { DuckDBTypeId } from '@duckdb/node-api';

/** The typed array whose bytes are those of each fixed-width column type. */
export const ARRAY_OF_TYPE = {
  [DuckDBTypeId.BOOLEAN]: Uint8Array,
  [DuckDBTypeId.UTINYINT]: Uint8Array,
  [DuckDBTypeId.USMALLINT]: Uint16Array,
  [DuckDBTypeId.UINTEGER]: Uint32Array,
  [DuckDBTypeId.INTEGER]: Int32Array,
  [DuckDBTypeId.FLOAT]: Float32Array,
  [DuckDBTypeId.DOUBLE]: Float64Array,
};

export type NumbersClass = (typeof ARRAY_OF_TYPE)[keyof typeof ARRAY_OF_TYPE];
export type Numbers =
  Uint8Array | Uint16Array | Uint32Array | Int32Array | Float32Array | Float64Array;

/** A list column: row `i` is `values[offsets[i]..offsets[i + 1])`. */
export interface Lists<Values extends Numbers = Numbers> {
  offsets: Uint32Array;
  values: Values;
}

/** A list entry is a 64-bit offset and a 64-bit length: four 32-bit words, low word first. */
export const WORDS_PER_LIST_ENTRY = 4;

export function arrayClassOf(typeId: DuckDBTypeId): NumbersClass {
  const found = (ARRAY_OF_TYPE as Partial<Record<DuckDBTypeId, NumbersClass>>)[typeId];
  if (!found) throw new Error(`${DuckDBTypeId[typeId]} columns have no typed array`);
  return found;
}
