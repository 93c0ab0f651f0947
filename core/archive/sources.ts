import { basename, join } from 'node:path';
import type { Case } from '../case/case.ts';
import { COPIES_FOLDER } from '../case/source-copies.ts';
import { type Reader, sql, type Sql } from '../case/sql.ts';
import type { Transaction } from '../case/transaction.ts';
import { sealRows } from '../custody/seal.ts';
import { unsealRows } from '../custody/standing-seals.ts';
import { Refusal } from '../errors.ts';
import type { Tally } from './intake/intake.ts';
import type { Provenance, ReadOptions } from './options.ts';
import type { Bookmark } from './reading/bookmarks.ts';
import type { Companion, Role } from './reading/companions.ts';

/** A file that was imported into a case. */
export interface Source extends Tally {
  id: number;
  name: string;
  sha256: string;
  bytes: number;
  format: string;
  formatTitle: string;
  imported: string;
  withdrawn: string | null;
  /** The posts that it brought were numbered from here. */
  firstSeq: number;
  brought: number;
  /** Its copy, relative to the case's folder. */
  copy: string;
  /** The zip that it came out of. */
  container: string | null;
  containerSha256: string | null;
  collector: string | null;
  method: string | null;
  query: string | null;
  eventDescription: string | null;
  /** How it was read. */
  settings: ReadOptions & { account?: string; headerKey?: string; bookmarks?: Bookmark[] };
  /** What was assumed or mended, in sentences. */
  notes: string[];
}

export interface SkippedRecord {
  position: number;
  line: number;
  reason: string;
}

type Stored = Omit<Source, 'settings' | 'notes' | 'skipped'> &
  Record<'settings' | 'notes' | 'skipped', string>;

const ROLES: Record<string, Role> = {
  'x-long-texts': 'long texts',
  'twitter-v2-includes': 'includes',
};

/** In the order of import. */
export async function listSources(reader: Reader, { withdrawn = false } = {}): Promise<Source[]> {
  const rows = await reader.all<Stored>(sql`
    SELECT id, name, sha256, bytes, format, format_title AS formatTitle, imported, withdrawn,
      records, kept, duplicates, skip_reasons AS skipped, first_seq AS firstSeq, brought, copy,
      container, container_sha256 AS containerSha256, collector, method, query,
      event_description AS eventDescription, settings, notes
    FROM imported_sources WHERE withdrawn IS NULL OR ${withdrawn} ORDER BY id`);
  return rows.map((row) => ({
    ...row,
    skipped: JSON.parse(row.skipped) as Source['skipped'],
    settings: JSON.parse(row.settings) as Source['settings'],
    notes: JSON.parse(row.notes) as Source['notes'],
  }));
}

export async function storeSource(transaction: Transaction, source: Source): Promise<void> {
  const { records, kept, duplicates } = source;
  await transaction.run(sql`
    INSERT INTO imported_sources VALUES (${source.id}, ${source.name}, ${source.sha256},
      ${source.bytes}, ${source.format}, ${source.formatTitle}, ${source.imported}, NULL,
      ${records}, ${kept}, ${duplicates}, ${records - kept - duplicates},
      ${JSON.stringify(source.skipped)}, ${source.firstSeq}, ${source.brought},
      ${source.copy}, ${source.container},
      ${source.containerSha256}, ${source.collector}, ${source.method}, ${source.query},
      ${source.eventDescription}, ${JSON.stringify(source.settings)},
      ${JSON.stringify(source.notes)})`);
  await sealRows(transaction, 'imported_sources', 'id', source.id);
}

/** The source with this number or name. A name means one that has not been withdrawn. */
export async function sourceNamed(reader: Reader, wanted: string | number): Promise<Source> {
  const all = await listSources(reader, { withdrawn: true });
  const numbered = all.find(({ id }) => String(id) === String(wanted));
  const named = all.filter(
    ({ name, withdrawn }) =>
      !withdrawn && (name === wanted || basename(name) === basename(`${wanted}`)),
  );
  if (numbered ?? named.length === 1) return numbered ?? named[0];
  throw new Refusal(
    named.length === 0
      ? `This case has no source "${wanted}".`
      : `Sources ${named.map(({ id }) => id).join(', ')} are all called "${wanted}". Give the number.`,
  );
}

/** Where a source's copy is. Only its name is trusted, as a case may come from someone else. */
export function copyPath(theCase: Case, { copy }: Pick<Source, 'copy'>): string {
  return join(theCase.dir, COPIES_FOLDER, basename(copy));
}

export function companionsAmong(theCase: Case, sources: Source[]): Companion[] {
  return sources
    .filter(({ format }) => format in ROLES)
    .map((source) => ({
      role: ROLES[source.format],
      name: source.name,
      path: copyPath(theCase, source),
    }));
}

/** Records who collected a source, how, and with what query. A field left out stays as it is. */
export async function describeSource(theCase: Case, id: number, given: Provenance): Promise<void> {
  const source = await sourceNamed(theCase, id);
  const [collector, method, query] = (['collector', 'method', 'query'] as const).map(
    (field) => (given[field] ?? source[field])?.trim() || null,
  );
  const details = { source: id, name: source.name, collector, method, query };
  const changes = sql`collector = ${collector}, method = ${method}, query = ${query}`;
  await theCase.write('describe source', details, (transaction) =>
    updateSource(transaction, id, changes),
  );
}

/** Changes a source's entry, and renews the log's digest of it. */
export async function updateSource(
  transaction: Transaction,
  id: number,
  changes: Sql,
): Promise<void> {
  await unsealRows(transaction, 'imported_sources', 'id', id, id);
  await transaction.run(sql`UPDATE imported_sources SET ${changes} WHERE id = ${id}`);
  await sealRows(transaction, 'imported_sources', 'id', id);
}

export function skippedRecords(
  reader: Reader,
  source: number,
  { reason, offset = 0, limit }: { reason?: string; offset?: number; limit?: number } = {},
): Promise<SkippedRecord[]> {
  return reader.all<SkippedRecord>(sql`
    SELECT position, line, reason FROM skipped_records
    WHERE source = ${source} AND reason = coalesce(${reason}, reason)
    ORDER BY position LIMIT ${limit} OFFSET ${offset}`);
}
