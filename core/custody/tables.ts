import { mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import { z } from 'zod';
import { openDatabase } from '../case/database.ts';
import { FORMAT_VERSION, STEPS } from '../case/migrations.ts';
import { raw, sql, type Sql } from '../case/sql.ts';
import { Transaction } from '../case/transaction.ts';
import { Refusal } from '../errors.ts';
import type { Job } from '../jobs/job.ts';
import { quoted, sequenceNames, tableNames } from './schema.ts';

const MOST_ROWS = 500_000_000;
/** A sequence can only be advanced by counting. */
const LARGEST_ID = 100_000_000;

/** What it takes, beside the Parquet files, to make the same database again. */
export const tableSetSchema = z.object({
  format: z.int().min(1),
  /** Rows by table. */
  tables: z.record(z.string(), z.int().min(0).max(MOST_ROWS)),
  /** The last id given out, by sequence. */
  sequences: z.record(z.string(), z.int().min(0).max(LARGEST_ID)),
});
export type TableSet = z.infer<typeof tableSetSchema>;

export function tableFile(table: string): string {
  return `tables/${table}.parquet`;
}

function literal(text: string): Sql {
  return raw(`'${text.replaceAll("'", "''")}'`);
}

/** Writes every table of a case as Parquet under `folder`. */
export async function exportTables(
  snapshot: Transaction,
  folder: string,
  job: Job,
): Promise<TableSet> {
  await mkdir(join(folder, 'tables'));
  const set: TableSet = { format: FORMAT_VERSION, tables: {}, sequences: {} };
  for (const table of await tableNames(snapshot)) {
    job.progress('Copying the tables');
    const path = literal(join(folder, tableFile(table)));
    set.tables[table] = await snapshot.value<number>(
      sql`COPY ${quoted(table)} TO ${path} (FORMAT parquet, COMPRESSION zstd, COMPRESSION_LEVEL 1)`,
    );
  }
  for (const sequence of await sequenceNames(snapshot)) {
    // DuckDB tells where a sequence stands only by giving out its next id, which is then skipped.
    set.sequences[sequence] = await snapshot.value<number>(
      sql`SELECT nextval(${literal(sequence)})`,
    );
  }
  return set;
}

async function fill(
  transaction: Transaction,
  folder: string,
  set: TableSet,
  job: Job,
): Promise<void> {
  for (const { schema } of STEPS.slice(0, set.format))
    if (schema) await transaction.run(raw(schema));
  const tables = await tableNames(transaction);
  const unknown = Object.keys(set.tables).find((table) => !tables.includes(table));
  if (unknown) throw new Refusal(`it has a table, ${unknown}, that a case does not have`);
  for (const table of tables) {
    job.progress('Loading the tables');
    if (!(table in set.tables)) throw new Refusal(`it lacks the table ${table}`);
    const rows = sql`FROM read_parquet(${join(folder, tableFile(table))}, hive_partitioning = false)`;
    if ((await transaction.value<number>(sql`SELECT count(*) ${rows}`)) !== set.tables[table]) {
      throw new Refusal(`its table ${table} does not have the rows that its manifest states`);
    }
    await transaction.run(sql`INSERT INTO ${quoted(table)} BY NAME ${rows}`);
  }
  for (const sequence of await sequenceNames(transaction)) {
    const count = set.sequences[sequence] ?? 0;
    await transaction.run(sql`SELECT max(nextval(${literal(sequence)})) FROM range(${count})`);
  }
}

/**
 * Makes the database of a new case in `dir`. Its tables and views are those of our own schema, in
 * the format that the files were written from: they supply rows and nothing else. Opening the case
 * then migrates it like any other.
 */
export async function loadTables(
  dir: string,
  folder: string,
  set: TableSet,
  job: Job,
): Promise<void> {
  await mkdir(dir, { recursive: true });
  const database = await openDatabase(dir);
  const connection = await database.connect();
  try {
    await fill(new Transaction(connection, {}, job.signal), folder, set, job);
  } finally {
    connection.closeSync();
    database.closeSync();
  }
}
