import { randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import { mkdir, realpath, rename, rm, stat } from 'node:fs/promises';
import { basename, dirname, join, relative, sep } from 'node:path';
import type { Case } from '../case/case.ts';
import { sql } from '../case/sql.ts';
import { Refusal } from '../errors.ts';
import { fileDigest } from './digest.ts';

/** The folders and files of a case that hold its evidence and its state. */
const CASE_CONTENTS =
  /^(sources|\.incoming|spill|cache|case\.duckdb.*|log-heads\.txt|redaction\.key)$/i;

/** A source is known by its content, since it may have been moved or renamed after its import. */
async function refuseToReplace(theCase: Case, path: string): Promise<void> {
  const found = await stat(path);
  if (!found.isFile()) throw new Refusal(`${path}: this is not a file. Give the name of one.`);
  const candidates = await theCase.all<{ sha256: string }>(
    // The size of a zip that sources came out of is not on record.
    sql`SELECT sha256 FROM imported_sources WHERE bytes = ${found.size}
        UNION SELECT container_sha256 FROM imported_sources WHERE container IS NOT NULL`,
  );
  if (candidates.length === 0) return;
  const digest = await fileDigest(path);
  if (candidates.some(({ sha256 }) => sha256 === digest)) {
    throw new Refusal(`${path}: this is a source of the case. Choose another name.`);
  }
}

/**
 * Makes a file for the analyst. `write` is given a temporary path with the same ending, so that a
 * failure leaves any earlier file as it was. No source and no part of the case is ever replaced.
 */
export async function writeOutput<Result>(
  theCase: Case,
  path: string,
  write: (temporaryPath: string) => Promise<Result>,
): Promise<Result> {
  await mkdir(dirname(path), { recursive: true });
  const folder = await realpath(dirname(path));
  const target = join(folder, basename(path));
  if (CASE_CONTENTS.test(relative(theCase.dir, target).split(sep)[0])) {
    throw new Refusal(`${path}: this is part of the case itself. Choose another place.`);
  }
  if (existsSync(path)) await refuseToReplace(theCase, path);
  const temporaryPath = join(folder, `.${randomUUID().slice(0, 8)}-${basename(path)}`);
  try {
    const result = await write(temporaryPath);
    await rename(temporaryPath, target);
    return result;
  } catch (error) {
    await rm(temporaryPath, { force: true });
    const failure = error as NodeJS.ErrnoException;
    if (failure.path === temporaryPath) failure.path = path;
    throw error;
  }
}
