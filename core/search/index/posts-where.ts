import { TypedFastBitSet } from 'typedfastbitset';
import { raw, type Reader, sql, type Sql } from '../../case/sql.ts';

const BITS_A_WORD = 32;

/** The posts numbered below `seqs` that a FROM clause gives, as a set. */
export async function postsWhere(
  reader: Reader,
  from: Sql,
  seqs: number,
  signal: AbortSignal,
): Promise<TypedFastBitSet> {
  const last = raw(`${BITS_A_WORD * Math.ceil((seqs + 1) / BITS_A_WORD) - 1}::BIGINT`);
  // The database counts bits from the left, and the set from the right.
  const bits = await reader.value<Uint8Array | null>(
    sql`SELECT bitstring_agg(${last} - seq, 0, ${last})::BLOB
        FROM (SELECT seq FROM ${from}) WHERE seq < ${seqs}`,
    signal,
  );
  if (bits === null) return new TypedFastBitSet();
  return TypedFastBitSet.fromWords(new Uint32Array(new Uint8Array(bits).reverse().buffer));
}
