import type { LogEntry } from '../../case/log.ts';
import { type Reader, sql } from '../../case/sql.ts';
import type { Job } from '../../jobs/job.ts';
import { countOf } from '../../present/format.ts';
import { columnsOf, quoted, tableNames } from '../schema.ts';
import { type LoggedSeal, sealHolds, standingSeals } from '../standing-seals.ts';
import { nameChangedRows } from './changed-rows.ts';
import type { Problem } from './problem.ts';

interface Contents {
  part: Problem['part'];
  /** What the rows are, and how a sentence about one post's row starts. */
  rows: string;
  ofPost?: string;
}

/** These must be sealed throughout, even if the log has no seal for them. */
const EVIDENCE: Record<string, Contents> = {
  imported_sources: { part: 'source', rows: 'source register’s entries' },
  imported_posts: { part: 'post', rows: 'stored posts', ofPost: 'Post' },
  labels: { part: 'label', rows: 'labels', ofPost: 'A label of post' },
  undone_decisions: { part: 'label', rows: 'records of labels that were undone' },
  decisions: { part: 'label', rows: 'records of who labelled what' },
};

async function checkTable(reader: Reader, table: string, seals: LoggedSeal[]): Promise<Problem[]> {
  const { part, rows, ofPost } = EVIDENCE[table] ?? { part: 'database', rows: `rows of ${table}` };
  const columns = await columnsOf(reader, table);
  const messages = [];
  for (const seal of seals) {
    if (await sealHolds(reader, seal, columns)) continue;
    const { id, action } = seal.entry;
    messages.push(`The ${rows} no longer match their digest in log entry ${id} (${action}).`);
  }
  const stored = await reader.value<number>(sql`SELECT count(*) FROM ${quoted(table)}`);
  const unsealed = stored - seals.reduce((sum, seal) => sum + seal.rows, 0);
  if (unsealed > 0) {
    messages.push(
      `The ${rows} include ${countOf(unsealed, 'row')} that no log entry accounts for.`,
    );
  }
  if (messages.length === 0) return [];
  const named = await nameChangedRows(reader, table, columns, ofPost ?? `In ${table}, post`);
  return [...named, ...messages].map((message) => ({ part, message }));
}

/** Every sealed row must be as it was, and a sealed table must have no others. */
export async function checkSeals(
  reader: Reader,
  entries: LogEntry[],
  job: Job,
): Promise<Problem[]> {
  const seals = standingSeals(entries);
  const present = await tableNames(reader);
  const problems: Problem[] = [];
  for (const table of new Set([...Object.keys(EVIDENCE), ...seals.map((seal) => seal.table)])) {
    job.progress('Checking posts and labels');
    const own = seals.filter((seal) => seal.table === table);
    if (present.includes(table)) problems.push(...(await checkTable(reader, table, own)));
    else problems.push({ part: 'database', message: `The table ${table} is missing.` });
  }
  return problems;
}
