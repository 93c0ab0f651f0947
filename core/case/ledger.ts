import { createHash } from 'node:crypto';
import { raw, type Reader, sql, type Sql } from './sql.ts';
import type { Transaction } from './transaction.ts';

const EXCLUDING = ['exclude', 'undo exclusion', 'import'];

/**
 * The tables of the analyst's decisions, with the actions that may change each. Their rows come and
 * go, so they cannot be sealed once: each entry lists the rows that it added and removed instead.
 */
const CHANGED_BY = {
  exclusions: EXCLUDING,
  excluded_posts: EXCLUDING,
  post_notes: ['note', 'import'],
  gap_rulings: ['gap'],
  claims: ['claim'],
  fact_verdicts: ['verdict'],
  event_verdicts: ['event verdict'],
  official_entries: ['official timeline'],
  official_accounts: ['official accounts'],
  topics: ['topic'],
  pins: ['pin', 'unpin'],
  section_edits: ['edit section', 'unpin'],
  saved_pages: ['pages'],
  settings: ['setting'],
};

export type LedgerTable = keyof typeof CHANGED_BY;
export const LEDGER_TABLES = Object.keys(CHANGED_BY) as LedgerTable[];
export type Row = Record<string, unknown>;

/** The digests of the rows that one action added and removed, by table. */
export type Ledger = Partial<Record<LedgerTable, { added: string[]; removed: string[] }>>;

/** 128 bits, in hexadecimal. */
const DIGEST_LENGTH = 32;
const POSTS_A_PART = 65_536;

/** An exclusion can cover millions of posts, so they are entered as one row, hashed in parts. */
const POSTS_BY_EXCLUSION = sql`
  SELECT exclusion, sha256(string_agg(digest, ',' ORDER BY part)) AS posts FROM (
    SELECT exclusion, seq // ${POSTS_A_PART} AS part,
      sha256(array_to_string(list_sort(list(seq)), ',')) AS digest
    FROM excluded_posts GROUP BY ALL)
  GROUP BY exclusion`;

function rowsOf(table: LedgerTable): Sql {
  return table === 'excluded_posts' ? POSTS_BY_EXCLUSION : raw(`FROM ${table}`);
}

/** Empty cells are left out, so that a later format may add a column. */
function digestOf(row: Row): string {
  const cells = Object.entries(row).filter(([, value]) => value !== null);
  return createHash('sha256').update(JSON.stringify(cells)).digest('hex').slice(0, DIGEST_LENGTH);
}

export async function digestRows(
  reader: Reader,
  table: LedgerTable,
): Promise<{ row: Row; digest: string }[]> {
  return (await reader.all<Row>(rowsOf(table))).map((row) => ({ row, digest: digestOf(row) }));
}

/** Those of `digests` that are left once each of `others` has cancelled one. */
export function without(digests: string[], others: string[]): string[] {
  const counts = new Map<string, number>();
  for (const digest of others) counts.set(digest, (counts.get(digest) ?? 0) + 1);
  return digests.filter((digest) => {
    const count = counts.get(digest) ?? 0;
    counts.set(digest, count - 1);
    return count <= 0;
  });
}

async function digestTables(reader: Reader, tables: LedgerTable[]): Promise<string[][]> {
  const digests = [];
  for (const table of tables)
    digests.push((await digestRows(reader, table)).map(({ digest }) => digest));
  return digests;
}

function ledgerOf(tables: LedgerTable[], before: string[][], after: string[][]): Ledger {
  const ledger: Ledger = {};
  tables.forEach((table, at) => {
    const [added, removed] = [without(after[at], before[at]), without(before[at], after[at])];
    if (added.length + removed.length > 0) ledger[table] = { added, removed };
  });
  return ledger;
}

/** Does the work of an action, and adds what it changed to the action's log entry. */
export async function recordingChanges<T>(
  transaction: Transaction,
  action: string,
  work: () => Promise<T>,
): Promise<T> {
  const tables = LEDGER_TABLES.filter((table) => CHANGED_BY[table].includes(action));
  const before = await digestTables(transaction, tables);
  const result = await work();
  const ledger = ledgerOf(tables, before, await digestTables(transaction, tables));
  if (Object.keys(ledger).length > 0) transaction.details.ledger = ledger;
  return result;
}

/** Enters the rows that a case already has. */
export async function startLedger(transaction: Transaction): Promise<void> {
  // Otherwise setting a case's format back would have any changed rows entered as sound.
  if (await transaction.first(sql`FROM log WHERE contains(details, '"ledger":{') LIMIT 1`)) return;
  const nothing = LEDGER_TABLES.map(() => []);
  transaction.details.ledger = ledgerOf(
    LEDGER_TABLES,
    nothing,
    await digestTables(transaction, LEDGER_TABLES),
  );
}
