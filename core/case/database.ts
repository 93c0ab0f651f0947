import { existsSync, readdirSync, rmSync, statSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { type DuckDBConnection, DuckDBInstance } from '@duckdb/node-api';
import { describeError, Refusal } from '../errors.ts';
import { HEADS_FILE } from './log.ts';

export const DATABASE_FILE = 'case.duckdb';

/** What DuckDB writes when it makes a file. */
const HEADER_BYTES = 3 * 4096;
const SPILL_FOLDER = 'spill';
/** Each thread needs memory that cannot spill, and ten million posts leave the database little. */
const THREADS = Math.min(availableParallelism(), 4);
const MB_A_THREAD = 128;
const MEMORY_LIMIT = `${256 + THREADS * MB_A_THREAD}MB`;

/** A process killed while it made the file leaves one that holds nothing and cannot be opened. */
function isStillborn(dir: string): boolean {
  const size = statSync(join(dir, DATABASE_FILE), { throwIfNoEntry: false })?.size;
  return size !== undefined && size < HEADER_BYTES && !existsSync(join(dir, HEADS_FILE));
}

/** DuckDB reads what follows a question mark as the query of an address, and loses its files. */
export function checkFolder(dir: string): void {
  if (dir.includes('?')) {
    throw new Refusal(
      `${dir}: a case cannot be kept where the path has a "?". Rename that folder.`,
    );
  }
}

/** Hands back the memory of cached blocks. No other query may be running. */
export async function emptyCache(connection: DuckDBConnection): Promise<void> {
  // Where too much is in use, the limit is refused and stays as it was.
  await connection.run("SET memory_limit = '32MB'").catch(() => undefined);
  await connection.run(`SET memory_limit = '${MEMORY_LIMIT}'`);
}

/** Opens a case's database with everything that could use the network turned off. */
export async function openDatabase(dir: string): Promise<DuckDBInstance> {
  try {
    if (isStillborn(dir)) rmSync(join(dir, DATABASE_FILE));
    const database = await DuckDBInstance.create(join(dir, DATABASE_FILE), {
      autoinstall_known_extensions: 'false',
      autoload_known_extensions: 'false',
      allow_community_extensions: 'false',
      storage_compatibility_version: 'v1.5.0',
      threads: String(THREADS),
      memory_limit: MEMORY_LIMIT,
      temp_directory: join(dir, SPILL_FOLDER),
      // It would copy every post to a temporary table for any query that names `posts` twice.
      disabled_optimizers: 'common_subplan',
      // Appending writes row groups on the calling thread. One at a time keeps each pause short.
      write_buffer_row_group_count: '1',
    });
    // With the lock held, any spilled data is that of a process which was killed.
    const spill = join(dir, SPILL_FOLDER);
    const spilled = existsSync(spill) ? readdirSync(spill) : [];
    for (const name of spilled.filter((file) => file.startsWith('duckdb_temp')))
      rmSync(join(spill, name));
    return database;
  } catch (error) {
    const cause = describeError(error);
    if (/set lock|being used by another process|already open/i.test(cause)) {
      throw new Refusal(`${dir}: this case is open elsewhere. Close it there first.`);
    }
    throw new Refusal(`${dir}: the case cannot be opened (${cause})`);
  }
}
