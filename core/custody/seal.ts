import { join, sql, type Sql } from '../case/sql.ts';
import type { Transaction } from '../case/transaction.ts';
import { rowsDigest } from './digest.ts';
import { columnsOf, quoted } from './schema.ts';

/** The log's record of rows that must never change: those whose `key` is `first` to `last`. */
export interface Seal {
  table: string;
  key: string;
  first: number;
  last: number;
  /** A later format may add columns, which the digest does not cover. */
  columns: string[];
  rows: number;
  sha256: string;
}

export function sealedRows({ key, first, last }: Pick<Seal, 'key' | 'first' | 'last'>): Sql {
  return sql`${quoted(key)} BETWEEN ${first}::BIGINT AND ${last}::BIGINT`;
}

/** A row's entry in `row_marks`. */
export function rowMark(columns: string[]): Sql {
  return sql`(hash(${join(columns.map(quoted))}) >> 32)::UINTEGER`;
}

/**
 * Puts a digest of rows that this transaction has added into its log entry. From then on `verify`
 * reports a row of the table that has changed, has gone, or lies outside every seal.
 */
export async function sealRows(
  transaction: Transaction,
  table: string,
  key: string,
  first: number,
  last = first,
): Promise<void> {
  const where = sealedRows({ key, first, last });
  const described = await columnsOf(transaction, table);
  const digest = await rowsDigest(transaction, table, described, where);
  if (digest.rows === 0) return;
  const columns = described.map(({ name }) => name);
  if (columns.includes('seq')) {
    await transaction.run(sql`
      INSERT INTO row_marks
      SELECT ${table}, seq, ${rowMark(columns)} FROM ${quoted(table)} WHERE ${where}`);
  }
  const seals = (transaction.details.seals ??= []) as Seal[];
  seals.push({ table, key, first, last, columns, ...digest });
}
