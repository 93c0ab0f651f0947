import { readdir } from 'node:fs/promises';
import { join, relative, sep } from 'node:path';
import filenamify from 'filenamify';
import { HEADS_FILE } from '../case/log.ts';

const FOLDERS = ['sources', 'models'];

/**
 * Whether a path, written with slashes, is one of the files that belong with a case's tables. The
 * database and the redaction key are not, and no path that could lead out of the folder is.
 */
export function isCaseFile(path: string): boolean {
  const [folder, ...names] = path.split('/');
  if (names.length === 0) return path === HEADS_FILE;
  return (
    FOLDERS.includes(folder) &&
    names.every((name) => name === filenamify(name, { maxLength: 255 }) && name !== '')
  );
}

export async function listCaseFiles(dir: string): Promise<string[]> {
  const entries = await readdir(dir, { recursive: true, withFileTypes: true });
  return entries
    .filter((entry) => entry.isFile())
    .map((entry) => relative(dir, join(entry.parentPath, entry.name)).replaceAll(sep, '/'))
    .filter(isCaseFile)
    .sort();
}
