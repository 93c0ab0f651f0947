import { createWriteStream, existsSync } from 'node:fs';
import { mkdtemp, readdir, realpath, stat } from 'node:fs/promises';
import { basename, join, posix, resolve } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { fileDigest } from '../../custody/digest.ts';
import { Refusal } from '../../errors.ts';
import type { Progress } from '../../jobs/job.ts';
import { DEEPEST_ZIP } from '../limits.ts';
import { packingOf } from './bytes.ts';
import { naming } from './naming.ts';
import { openZip, type ZipMember } from './zip.ts';

/** A file that may be an archive. */
export interface Found {
  path: string;
  /** With the folder or zip that it was found in. */
  name: string;
  bytes: number;
  /** The analyst named this very file. */
  isNamed: boolean;
  container?: { name: string; sha256: string };
}

export interface Gathering {
  /** Where zips are unpacked. */
  staging: string;
  /** A preview needs no more of a zipped text file than this, and no digests. */
  previewBytes?: number;
  /** The paths are the files of a folder, handed over one by one. */
  asFolder?: boolean;
  progress: Progress;
}

/** Hidden files, Office's lock files, and the pictures and pages of an account archive. */
const CLUTTER =
  /(^|\/)(\.[^/]|__MACOSX\/|~\$)|\.(jpe?g|png|gif|webp|svg|ico|mp[34]|mov|webm|woff2?|ttf|eot|css|html?|md)$/i;
const CASE_FILE = 'case.duckdb';
const byName = new Intl.Collator('en', { numeric: true }).compare;

async function* upTo(limit: number, pieces: AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
  let length = 0;
  for await (const piece of pieces) {
    yield piece;
    if ((length += piece.length) >= limit) return;
  }
}

async function unpack(member: ZipMember, { staging, previewBytes }: Gathering): Promise<string> {
  // The member's own name is never used as a path.
  const path = join(await mkdtemp(join(staging, 'member-')), 'content');
  const needsAll = previewBytes === undefined || /\.(xlsx|parquet|zip)$/i.test(member.name);
  await pipeline(
    upTo(needsAll ? Infinity : previewBytes, await member.open()),
    createWriteStream(path),
  );
  return path;
}

async function inFile(file: Found, how: Gathering, depth = 0): Promise<Found[]> {
  const isZip = (await naming(file.name, () => packingOf(file.path))) === 'zip';
  if (!isZip) return [file];
  const zip = await naming(file.name, () => openZip(file.path));
  try {
    if (zip.isWorkbook) return [file];
    if (depth === DEEPEST_ZIP) {
      throw new Refusal(
        `${file.name}: zips lie inside zips past the limit of ${DEEPEST_ZIP} levels.`,
      );
    }
    const sha256 = how.previewBytes ? '' : await fileDigest(file.path);
    const container = file.container ?? { name: file.name, sha256 };
    const found: Found[] = [];
    for (const member of zip.members.toSorted((a, b) => byName(a.name, b.name))) {
      if (CLUTTER.test(member.name)) continue;
      const name = posix.join(file.name, member.name);
      how.progress(`Unpacking ${name}`);
      const path = await naming(name, () => unpack(member, how));
      const inner = { path, name, bytes: member.bytes, isNamed: false, container };
      found.push(...(await inFile(inner, how, depth + 1)));
    }
    return found;
  } finally {
    zip.close();
  }
}

async function inFolder(
  path: string,
  name: string,
  how: Gathering,
  visited: Set<string>,
): Promise<Found[]> {
  const real = await realpath(path);
  if (visited.has(real) || existsSync(join(path, CASE_FILE))) return [];
  visited.add(real);
  const found: Found[] = [];
  for (const entry of (await readdir(path)).sort(byName)) {
    const inner = { path: join(path, entry), name: posix.join(name, entry) };
    if (CLUTTER.test(entry) || entry === '__MACOSX' || !existsSync(inner.path)) continue;
    const about = await stat(inner.path);
    if (about.isDirectory()) found.push(...(await inFolder(inner.path, inner.name, how, visited)));
    else if (about.isFile()) {
      found.push(...(await inFile({ ...inner, bytes: about.size, isNamed: false }, how)));
    }
  }
  return found;
}

/** The files at these paths, in their folders and inside their zips. */
export async function gather(paths: string[], how: Gathering): Promise<Found[]> {
  const found: Found[] = [];
  for (const path of paths) {
    const name = basename(resolve(path));
    if (how.asFolder && CLUTTER.test(name)) continue;
    const about = await naming(path, () => stat(path));
    if (!about.isDirectory() && !about.isFile()) {
      throw new Refusal(`${path}: this is a pipe or a device. Save it as a file first.`);
    }
    const files = about.isFile()
      ? await inFile({ path, name, bytes: about.size, isNamed: !how.asFolder }, how)
      : await inFolder(path, name, how, new Set());
    if (files.length === 0) throw new Refusal(`${name}: there are no archives in it.`);
    found.push(...files);
  }
  if (found.length === 0) throw new Refusal('There are no archives among these files.');
  return found;
}
