import { raw, sql } from '../case/sql.ts';
import type { Transaction } from '../case/transaction.ts';

/** A free number for a new row. Writes to one table share an action, so they take turns. */
export function nextId(
  transaction: Transaction,
  table: 'exclusions' | 'gap_rulings' | 'topics' | 'claims',
): Promise<number> {
  return transaction.value<number>(sql`SELECT coalesce(max(id), 0) + 1 FROM ${raw(table)}`);
}
