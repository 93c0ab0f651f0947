import { z } from 'zod';
import {
  digestRows,
  LEDGER_TABLES,
  type LedgerTable,
  type Row,
  without,
} from '../../case/ledger.ts';
import type { LogEntry } from '../../case/log.ts';
import { type Reader, sql } from '../../case/sql.ts';
import { countOf } from '../../present/format.ts';
import { tableNames } from '../schema.ts';
import type { Problem } from './problem.ts';

const MOST_NAMED = 10;

/** What a row of each table is, and the column that tells it from the others. */
const ROWS: Record<LedgerTable, [what: string, key: string]> = {
  exclusions: ['exclusion', 'id'],
  excluded_posts: ['list of the posts under exclusion', 'exclusion'],
  post_notes: ['star or note on post', 'seq'],
  gap_rulings: ['ruling on a gap', 'id'],
  claims: ['claim', 'id'],
  fact_verdicts: ['verdict on a figure', 'attribute'],
  event_verdicts: ['verdict on an event', 'id'],
  official_entries: ['entry of the official timeline', 'label'],
  official_accounts: ['official account', 'name'],
  topics: ['topic', 'name'],
  pins: ['pin', 'title'],
  section_edits: ['edit of the section', 'section'],
  saved_pages: ['saved page', 'name'],
  settings: ['setting', 'name'],
};

const digests = z.array(z.string());
const details = z.object({
  ledger: z.record(z.string(), z.object({ added: digests, removed: digests })),
});

type Entered = z.infer<typeof details> & { entry: LogEntry };

/** Details that can no longer be read enter nothing, and so leave their rows unaccounted for. */
function enteredBy(entry: LogEntry): Entered[] {
  if (!entry.details.includes('"ledger":')) return [];
  try {
    return [{ ...details.parse(JSON.parse(entry.details)), entry }];
  } catch {
    return [];
  }
}

async function nameOf(reader: Reader, table: LedgerTable, row: Row): Promise<string> {
  const [what, key] = ROWS[table];
  const post =
    key === 'seq'
      ? await reader.first<{ id: string }>(
          sql`SELECT id FROM imported_posts WHERE seq = ${row.seq}`,
        )
      : undefined;
  return `The ${what} “${post?.id ?? String(row[key])}”`;
}

async function checkTable(reader: Reader, table: LedgerTable, log: Entered[]): Promise<string[]> {
  const changes = log.flatMap(({ ledger, entry }) =>
    table in ledger ? { ...ledger[table], entry } : [],
  );
  const added = changes.flatMap((change) => change.added);
  const removed = changes.flatMap((change) => change.removed);
  const rows = await digestRows(reader, table);
  const stored = rows.map(({ digest }) => digest);

  const unlogged = new Set(without([...stored, ...removed], added));
  const strangers = rows.filter(({ digest }) => unlogged.has(digest));
  const messages = [];
  for (const { row } of strangers.slice(0, MOST_NAMED))
    messages.push(`${await nameOf(reader, table, row)} is not as the log recorded it.`);
  if (strangers.length > MOST_NAMED)
    messages.push(
      `The same holds for ${countOf(strangers.length - MOST_NAMED, 'more row')} of ${table}.`,
    );

  const lost = new Set(without(added, [...stored, ...removed]));
  for (const { entry, ...change } of changes) {
    const where = `log entry ${entry.id} (${entry.action})`;
    if (change.added.some((digest) => lost.has(digest)))
      messages.push(`What ${where} put in ${table} has been changed or removed.`);
    if (change.removed.some((digest) => unlogged.has(digest)))
      messages.push(`What ${where} replaced in ${table} was not as the log had recorded it.`);
  }
  return messages;
}

/** The analyst's decisions must be just what the log's entries, taken together, have left. */
export async function checkLedger(reader: Reader, entries: LogEntry[]): Promise<Problem[]> {
  const log = entries.flatMap(enteredBy);
  const present = await tableNames(reader);
  const messages = [];
  for (const table of LEDGER_TABLES) {
    if (present.includes(table)) messages.push(...(await checkTable(reader, table, log)));
    else messages.push(`The table ${table} is missing.`);
  }
  return messages.map((message) => ({ part: 'decision', message }));
}
