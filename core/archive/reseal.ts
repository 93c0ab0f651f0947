import { sql } from '../case/sql.ts';
import type { Transaction } from '../case/transaction.ts';
import { sealRows } from '../custody/seal.ts';

/** Logs that an earlier seal no longer holds, and seals what its range holds now. */
export async function resealRows(
  transaction: Transaction,
  table: string,
  key: string,
  first: number,
  last = first,
): Promise<void> {
  ((transaction.details.unsealed ??= []) as object[]).push({ table, first, last });
  await transaction.run(sql`
    DELETE FROM row_marks WHERE table_name = ${table} AND seq BETWEEN ${first} AND ${last}`);
  await sealRows(transaction, table, key, first, last);
}
