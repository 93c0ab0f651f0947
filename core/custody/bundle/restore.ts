import { createHash } from 'node:crypto';
import { createReadStream, createWriteStream } from 'node:fs';
import { mkdir, stat, statfs } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { text } from 'node:stream/consumers';
import { pipeline } from 'node:stream/promises';
import { openZip, type Zip, type ZipMember } from '../../archive/files/zip.ts';
import { FORMAT_VERSION } from '../../case/migrations.ts';
import { describeError, Refusal } from '../../errors.ts';
import type { Job } from '../../jobs/job.ts';
import { isCaseFile } from '../case-files.ts';
import { fileDigest } from '../digest.ts';
import { loadTables } from '../tables.ts';
import { type Manifest, MANIFEST_FILE, manifestSchema, TRAILER_LENGTH } from './manifest.ts';

const GIGABYTE = 2 ** 30;
const LARGEST_MANIFEST = 64 * 2 ** 20;
const LARGEST_UNPACKED = 500 * GIGABYTE;
const TABLE_FILE = /^tables\/[a-z0-9_]+\.parquet$/;

/** A bundle that is not as it was written. */
export class DamagedBundle extends Refusal {
  constructor(path: string, cause: string) {
    super(`${basename(path)} is not an intact bundle: ${cause.replace(/\.$/, '')}.`);
  }
}

async function trailerHolds(path: string, job: Job): Promise<boolean> {
  const start = (await stat(path)).size - TRAILER_LENGTH;
  if (start <= 0) return false;
  const written = await text(createReadStream(path, { start }));
  return written === (await fileDigest(path, job.signal, start));
}

async function readManifest(zip: Zip): Promise<Manifest> {
  const member = zip.members.find(({ name }) => name === MANIFEST_FILE);
  if (!member) throw new Refusal(`it has no ${MANIFEST_FILE}`);
  if (member.bytes > LARGEST_MANIFEST) throw new Refusal(`its ${MANIFEST_FILE} is too large`);
  try {
    return manifestSchema.parse(JSON.parse(await text(await member.open())));
  } catch {
    throw new Refusal(`its ${MANIFEST_FILE} cannot be read`);
  }
}

/** Where a member may go. No name but those of a case's own files leads anywhere. */
function destinationOf(name: string, scratch: string): string {
  if (TABLE_FILE.test(name)) return join(scratch, name);
  if (isCaseFile(name)) return join(scratch, 'case', name);
  throw new Refusal(`it holds ${name}, which is no part of a case`);
}

async function extract(member: ZipMember, path: string, job: Job): Promise<string | undefined> {
  await mkdir(dirname(path), { recursive: true });
  const hash = createHash('sha256');
  try {
    const content = (await member.open()).on('data', (chunk: Buffer) => hash.update(chunk));
    await pipeline(content, createWriteStream(path, { flags: 'wx' }), { signal: job.signal });
  } catch (error) {
    if (isOfThisMachine(error, job)) throw error;
    return undefined;
  }
  return hash.digest('hex');
}

/** A cancelled job or a full disk says nothing against the bundle. */
function isOfThisMachine(error: unknown, job: Job): boolean {
  return job.signal.aborted || (error as NodeJS.ErrnoException).syscall !== undefined;
}

async function extractAll(zip: Zip, manifest: Manifest, scratch: string, job: Job): Promise<void> {
  const members = new Map(zip.members.map((member) => [member.name, member]));
  const listed = new Set([MANIFEST_FILE, ...manifest.files.map(({ path }) => path)]);
  const unlisted = zip.members.find(({ name }) => !listed.has(name));
  if (unlisted) throw new Refusal(`it holds ${unlisted.name}, which its manifest does not list`);
  if (listed.size <= manifest.files.length) throw new Refusal('its manifest lists a file twice');
  for (const [index, { path, sha256 }] of manifest.files.entries()) {
    job.progress('Unpacking the bundle', index / manifest.files.length);
    const member = members.get(path);
    if (!member) throw new Refusal(`${path} is missing from it`);
    if ((await extract(member, destinationOf(path, scratch), job)) !== sha256) {
      throw new Refusal(`${path} has changed`);
    }
  }
}

async function checkRoom(path: string, zip: Zip, scratch: string): Promise<void> {
  const { bavail, bsize } = await statfs(scratch);
  const room = Math.min(LARGEST_UNPACKED, bavail * bsize);
  if (zip.unpackedBytes <= room) return;
  const [needed, allowed] = [zip.unpackedBytes, room].map((bytes) => (bytes / GIGABYTE).toFixed(1));
  throw new Refusal(`${path}: it unpacks to ${needed} GB, and there is room for ${allowed} GB.`);
}

/** Checks a bundle, and makes the case that it holds as the folder `case` inside `scratch`. */
export async function restoreBundle(path: string, scratch: string, job: Job): Promise<Manifest> {
  const orDamaged = <Result>(step: Promise<Result>): Promise<Result> =>
    step.catch((error) => {
      throw isOfThisMachine(error, job) ? error : new DamagedBundle(path, describeError(error));
    });
  const zip = await orDamaged(openZip(path));
  try {
    const manifest = await orDamaged(readManifest(zip));
    await checkRoom(path, zip, scratch);
    const isWhole = await trailerHolds(path, job);
    if (isWhole && manifest.format > FORMAT_VERSION) {
      throw new Refusal(`${path}: it was made by a newer Afterword. Update to open it.`);
    }
    // The files come first, since they can say what has changed, and the trailer cannot.
    await orDamaged(extractAll(zip, manifest, scratch, job));
    if (!isWhole) throw new DamagedBundle(path, 'its manifest or its zip records have changed');
    await orDamaged(loadTables(join(scratch, 'case'), scratch, manifest, job));
    return manifest;
  } finally {
    zip.close();
  }
}
