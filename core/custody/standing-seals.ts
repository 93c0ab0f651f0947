import { z } from 'zod';
import type { LogEntry } from '../case/log.ts';
import { type Reader, sql } from '../case/sql.ts';
import type { Transaction } from '../case/transaction.ts';
import { Refusal } from '../errors.ts';
import { columnsOf, quoted, type TableColumn } from './schema.ts';
import { type Seal, sealedRows } from './seal.ts';
import { hashStoredRows } from './stored-rows.ts';

const range = z.object({ table: z.string(), first: z.int(), last: z.int() });
const seal = range.extend({
  key: z.string(),
  columns: z.array(z.string()),
  rows: z.int(),
  sha256: z.string(),
});
const sealing = z.object({
  unsealed: z.array(range).default([]),
  seals: z.array(seal).default([]),
});

type Range = z.infer<typeof range>;
export type LoggedSeal = Seal & { entry: LogEntry };

function nameOf({ table, first, last }: Range): string {
  return `${table} ${first} ${last}`;
}

/** Details that can no longer be read give no seals, and so leave their rows unaccounted for. */
function sealingOf({ details }: LogEntry): z.infer<typeof sealing> {
  try {
    return sealing.parse(JSON.parse(details));
  } catch {
    return { unsealed: [], seals: [] };
  }
}

/** The seals that no later entry has lifted. */
export function standingSeals(entries: LogEntry[]): LoggedSeal[] {
  const standing = new Map<string, LoggedSeal>();
  for (const entry of entries) {
    const { unsealed, seals } = sealingOf(entry);
    for (const lifted of unsealed) standing.delete(nameOf(lifted));
    for (const made of seals) standing.set(nameOf(made), { ...made, entry });
  }
  return [...standing.values()];
}

/** The log may be someone else's, so a seal's names count only if the table really has them. */
export async function sealHolds(
  reader: Reader,
  seal: Seal,
  columns: TableColumn[],
): Promise<boolean> {
  const covered = columns.filter(({ name }) => seal.columns.includes(name));
  if (!covered.some(({ name }) => name === seal.key)) return false;
  const hash = await hashStoredRows(reader, seal.table, covered, sealedRows(seal));
  return hash.rows === seal.rows && hash.digest() === seal.sha256;
}

/**
 * Lifts a seal before its rows are changed and sealed again, as when a source is withdrawn. The rows
 * must still match it: a new seal would otherwise vouch for whatever had been done to them.
 */
export async function unsealRows(
  transaction: Transaction,
  table: string,
  key: string,
  first: number,
  last = first,
): Promise<void> {
  const lifted = { table, first, last };
  const entries = await transaction.all<LogEntry>(
    sql`FROM log WHERE contains(details, ${`"table":"${table}"`}) ORDER BY id`,
  );
  const standing = standingSeals(entries).find((one) => nameOf(one) === nameOf(lifted));
  const columns = await columnsOf(transaction, table);
  const rows = sql`FROM ${quoted(table)} WHERE ${sealedRows({ key, first, last })}`;
  const isIntact = standing
    ? await sealHolds(transaction, standing, columns)
    : (await transaction.first(sql`SELECT 1 ${rows} LIMIT 1`)) === undefined;
  if (!isIntact)
    throw new Refusal('This part of the case is not intact. Verify it to see what has changed.');
  if (columns.some(({ name }) => name === 'seq')) {
    await transaction.run(
      sql`DELETE FROM row_marks WHERE table_name = ${table} AND seq IN (SELECT seq ${rows})`,
    );
  }
  ((transaction.details.unsealed ??= []) as Range[]).push(lifted);
}
