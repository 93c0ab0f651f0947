import { existsSync } from 'node:fs';
import { mkdir, rename, rm } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { type Reader, sql } from './sql.ts';

/** The folder of a case that holds the copies of its sources. */
export const COPIES_FOLDER = 'sources';
/** Where copies wait until the import that made them has been committed. */
export const STAGING_FOLDER = '.incoming';

/**
 * Moves the copies of committed sources into place, and removes all else that an import staged.
 * It runs after each import and when a case is opened, in case one was killed.
 */
export async function settleCopies(reader: Reader, dir: string): Promise<void> {
  const staging = join(dir, STAGING_FOLDER);
  if (!existsSync(staging)) return;
  for (const { copy } of await reader.all<{ copy: string }>(
    sql`SELECT copy FROM imported_sources`,
  )) {
    const staged = join(staging, basename(copy));
    if (!existsSync(staged)) continue;
    await mkdir(join(dir, COPIES_FOLDER), { recursive: true });
    await rename(staged, join(dir, COPIES_FOLDER, basename(copy)));
  }
  await rm(staging, { recursive: true, force: true });
}
