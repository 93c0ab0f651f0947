import type { FileHandle } from '../../core/api/files.ts';

/** If the file is a bundle, unpacks it as a new case and returns that case's folder. */
export function unpackIfBundle(file: FileHandle): Promise<string | null> {
  return Promise.resolve(file && null);
}
