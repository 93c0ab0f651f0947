import { join } from 'node:path';
import { DuckDBInstance } from '@duckdb/node-api';
import { describeError, Refusal } from '../errors.ts';

export const DATABASE_FILE = 'case.duckdb';

/** Opens a case's database with everything that could use the network turned off. */
export async function openDatabase(dir: string): Promise<DuckDBInstance> {
  try {
    return await DuckDBInstance.create(join(dir, DATABASE_FILE), {
      autoinstall_known_extensions: 'false',
      autoload_known_extensions: 'false',
      allow_community_extensions: 'false',
      storage_compatibility_version: 'v1.5.0',
      memory_limit: '1GB',
      temp_directory: join(dir, 'spill'),
      // Appending writes row groups on the calling thread. One at a time keeps each pause short.
      write_buffer_row_group_count: '1',
    });
  } catch (error) {
    const cause = describeError(error);
    if (/set lock|being used by another process|already open/i.test(cause)) {
      throw new Refusal(`${dir}: this case is open elsewhere. Close it there first.`);
    }
    throw new Refusal(`${dir}: the case cannot be opened (${cause})`);
  }
}
