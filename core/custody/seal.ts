import { join, sql, type Sql } from '../case/sql.ts';
import type { Transaction } from '../case/transaction.ts';
import { RowsHash } from './rows-hash.ts';
import { columnsOf, quoted, type TableColumn } from './schema.ts';
import { hashStoredRows } from './stored-rows.ts';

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

/** A row's entry in `row_marks`. Lists, which are slow to hash, are left to the digest. */
export function rowMark(columns: TableColumn[]): Sql {
  const marked = columns.filter(({ type }) => !type.endsWith('[]')).map(({ name }) => quoted(name));
  return sql`(hash(${join(marked)}) >> 32)::UINTEGER`;
}

/** For a large table: give it each batch that is appended, and then hand it to `sealRows`. */
export async function startHash(transaction: Transaction, table: string): Promise<RowsHash> {
  return new RowsHash(await columnsOf(transaction, table));
}

/**
 * Puts a digest of rows that this transaction has added into its log entry. From then on `verify`
 * reports a row of the table that has changed, has gone, or lies outside every seal.
 *
 * `appended` saves reading the rows back. It is set aside if some have since been deleted, but none
 * may have been updated.
 */
export async function sealRows(
  transaction: Transaction,
  table: string,
  key: string,
  first: number,
  last = first,
  appended?: RowsHash,
): Promise<void> {
  const where = sealedRows({ key, first, last });
  const rows = await transaction.value<number>(
    sql`SELECT count(*) FROM ${quoted(table)} WHERE ${where}`,
  );
  if (rows === 0) return;
  const hash =
    appended?.rows === rows
      ? appended
      : await hashStoredRows(transaction, table, await columnsOf(transaction, table), where);
  const columns = hash.columns.map(({ name }) => name);
  if (columns.includes('seq')) {
    await transaction.run(sql`
      INSERT INTO row_marks
      SELECT ${table}, seq, ${rowMark(hash.columns)} FROM ${quoted(table)} WHERE ${where}`);
  }
  const seals = (transaction.details.seals ??= []) as Seal[];
  seals.push({ table, key, first, last, columns, rows, sha256: hash.digest() });
}
