import { existsSync } from 'node:fs';
import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { HEADS_FILE } from '../case/log.ts';
import { COPIES_FOLDER } from '../case/source-copies.ts';

/** The start of the source's SHA-256, and then a name that is plain on every system. */
const SOURCE_COPY = new RegExp(String.raw`^${COPIES_FOLDER}/[0-9a-f]+-[^<>:"/\\|?*\x00-\x1f]*$`);

/**
 * Whether a path, written with slashes, is one of the files that belong with a case's tables. The
 * database and the redaction key are not, and no path that could lead out of the folder is.
 */
export function isCaseFile(path: string): boolean {
  return path === HEADS_FILE || SOURCE_COPY.test(path);
}

export async function listCaseFiles(dir: string): Promise<string[]> {
  const copies = existsSync(join(dir, COPIES_FOLDER))
    ? await readdir(join(dir, COPIES_FOLDER))
    : [];
  return [HEADS_FILE, ...copies.sort().map((name) => `${COPIES_FOLDER}/${name}`)].filter(
    (path) => isCaseFile(path) && existsSync(join(dir, path)),
  );
}
