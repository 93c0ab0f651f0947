import { createReadStream, existsSync } from 'node:fs';
import { readdir, rename, rm } from 'node:fs/promises';
import { basename, join, resolve } from 'node:path';
import { text } from 'node:stream/consumers';
import { Case } from '../../case/case.ts';
import { DATABASE_FILE } from '../../case/database.ts';
import { Refusal } from '../../errors.ts';
import type { Job } from '../../jobs/job.ts';
import { fileDigest } from '../digest.ts';
import { inScratchFolder } from '../scratch.ts';
import { type Verification, verifyCase } from '../verify/verify.ts';
import { BUNDLE_ENDING, MANIFEST_FILE } from './manifest.ts';
import { restoreBundle } from './restore.ts';

/** Where the name of a zip's first entry starts. */
const FIRST_NAME_OFFSET = 30;

export interface OpenedBundle {
  dir: string;
  /** A bundle can be intact and hold a case that was changed before it was packed. */
  verification: Verification;
}

/** Goes by the file's start, so that a damaged bundle is not taken for a zip of archives. */
export async function isBundle(path: string): Promise<boolean> {
  if (path.toLowerCase().endsWith(BUNDLE_ENDING)) return true;
  const range = { start: FIRST_NAME_OFFSET, end: FIRST_NAME_OFFSET + MANIFEST_FILE.length - 1 };
  return (await text(createReadStream(path, range)).catch(() => '')) === MANIFEST_FILE;
}

async function receive(dir: string, path: string, job: Job): Promise<Verification> {
  const theCase = await Case.open(dir);
  try {
    const verification = await verifyCase(theCase, {}, job);
    const sha256 = await fileDigest(path, job.signal);
    await theCase.log('open bundle', { file: basename(path), sha256, intact: verification.ok });
    return verification;
  } finally {
    await theCase.close();
  }
}

/** Makes a new case of a bundle in `folder`, which must be new or empty. A failure leaves nothing. */
export async function openBundle(path: string, folder: string, job: Job): Promise<OpenedBundle> {
  const dir = resolve(folder);
  const existed = existsSync(dir);
  if (existed && (await readdir(dir)).length > 0) {
    throw new Refusal(`${folder}: this folder is not empty. Choose a new one for the case.`);
  }
  try {
    return await inScratchFolder(dir, async (scratch) => {
      await restoreBundle(path, scratch, job);
      const made = join(scratch, 'case');
      const verification = await receive(made, path, job);
      // The database goes last, since it is what makes a folder a case.
      const names = (await readdir(made)).filter((name) => name !== DATABASE_FILE);
      for (const name of [...names, DATABASE_FILE]) await rename(join(made, name), join(dir, name));
      return { dir, verification };
    });
  } catch (error) {
    if (!existed) await rm(dir, { recursive: true, force: true });
    throw error;
  }
}
