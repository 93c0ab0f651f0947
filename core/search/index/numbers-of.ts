import { TypedFastBitSet } from 'typedfastbitset';
import { raw, type Reader, sql, type Sql } from '../../case/sql.ts';

const BITS_A_WORD = 32;

/** The numbers below `end` that a query of one column gives, as a set. */
export async function numbersOf(
  reader: Reader,
  query: Sql,
  end: number,
  signal: AbortSignal,
): Promise<TypedFastBitSet> {
  const last = raw(`${BITS_A_WORD * Math.ceil((end + 1) / BITS_A_WORD) - 1}::BIGINT`);
  // The database counts bits from the left, and the set from the right.
  const bits = await reader.value<Uint8Array | null>(
    sql`SELECT bitstring_agg(${last} - number, 0, ${last})::BLOB
        FROM (${query}) AS numbers(number) WHERE number < ${end}`,
    signal,
  );
  if (bits === null) return new TypedFastBitSet();
  return TypedFastBitSet.fromWords(new Uint32Array(new Uint8Array(bits).reverse().buffer));
}

/** 1 if a set's `words` hold a number and else 0, without a branch for the processor to guess at. */
export function bitOf(words: Uint32Array, number: number): number {
  return (words[number >>> 5] >>> number) & 1;
}
