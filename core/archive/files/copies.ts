import { constants } from 'node:fs';
import { chmod, copyFile, open, rename, stat } from 'node:fs/promises';
import { basename, join } from 'node:path';
import filenamify from 'filenamify';
import { fileDigest } from '../../custody/digest.ts';
import { Refusal } from '../../errors.ts';
import type { Found } from './gather.ts';

const DIGEST_IN_NAME = 16;
const LONGEST_NAME = 60;
const OWNER_WRITES = 0o200;

export interface Copy {
  path: string;
  /** What it is called among the case's sources. */
  fileName: string;
  sha256: string;
}

/** A file that a collector is still writing would be copied with half a record at its end. */
async function copyUnchanged({ path, bytes }: Found, to: string): Promise<void> {
  const before = await stat(path);
  await copyFile(path, to, constants.COPYFILE_FICLONE);
  const after = await stat(path);
  if (after.size !== bytes || after.mtimeMs !== before.mtimeMs) {
    throw new Refusal('it changed during the import. Import it once nothing is writing to it');
  }
}

/** Copies a file into `staging`. The copy is what gets read, so the digest is of just those bytes. */
export async function stageCopy(file: Found, staging: string): Promise<Copy> {
  const arriving = join(staging, 'arriving');
  if (file.container) await rename(file.path, arriving);
  else await copyUnchanged(file, arriving);
  const sha256 = await fileDigest(arriving);
  const name = filenamify(basename(file.name), { replacement: '-', maxLength: LONGEST_NAME });
  const fileName = `${sha256.slice(0, DIGEST_IN_NAME)}-${name}`;
  await rename(arriving, join(staging, fileName));
  return { path: join(staging, fileName), fileName, sha256 };
}

/** Resolves once a copy would survive a power cut. Windows syncs only a file that may be written. */
export async function syncCopy({ path }: Copy): Promise<void> {
  await chmod(path, (await stat(path)).mode | OWNER_WRITES);
  const file = await open(path, 'r+');
  await file.sync().finally(() => file.close());
}
