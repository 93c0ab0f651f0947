import { createReadStream, createWriteStream } from 'node:fs';
import { copyFile, open, stat } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { ZipFile } from 'yazl';
import type { Case } from '../../case/case.ts';
import { HEADS_FILE, type LogEntry, logHead } from '../../case/log.ts';
import { version } from '../../installation.ts';
import type { Job } from '../../jobs/job.ts';
import { listCaseFiles } from '../case-files.ts';
import { fileDigest, hashFile } from '../digest.ts';
import { writeOutput } from '../output.ts';
import { inScratchFolder } from '../scratch.ts';
import { inSnapshot } from '../snapshot.ts';
import { exportTables, tableFile } from '../tables.ts';
import type { Problem } from '../verify/problem.ts';
import { verifyCase } from '../verify/verify.ts';
import { type Manifest, MANIFEST_FILE, TRAILER_LENGTH } from './manifest.ts';

export interface WrittenBundle {
  file: string;
  bytes: number;
  sha256: string;
  head: string;
  /** What had already changed in the case. It is packed as it is, and stays detectable. */
  problems: Problem[];
}

/** Large pieces let reading, compressing and writing go on at once. */
const STREAMING = { highWaterMark: 2 ** 20 };

/** Where on disk each file of the bundle is, by its path in the bundle. */
type Locations = Map<string, string>;

async function gather(theCase: Case, scratch: string, job: Job): Promise<[Manifest, Locations]> {
  const locations: Locations = new Map();
  for (const path of await listCaseFiles(theCase.dir)) locations.set(path, join(theCase.dir, path));
  if (locations.has(HEADS_FILE)) {
    // It grows with every action, and must not be ahead of the log that is copied next.
    await copyFile(join(theCase.dir, HEADS_FILE), join(scratch, HEADS_FILE));
    locations.set(HEADS_FILE, join(scratch, HEADS_FILE));
  }
  const [head, set] = await inSnapshot(
    theCase,
    async (now) =>
      [(await logHead(now)) as LogEntry, await exportTables(now, scratch, job)] as const,
    job.signal,
  );
  for (const path of Object.keys(set.tables).map(tableFile))
    locations.set(path, join(scratch, path));
  const files = [];
  for (const [path, location] of locations) {
    const sha256 = await fileDigest(location, job.signal);
    files.push({ path, bytes: (await stat(location)).size, sha256 });
  }
  const about = { afterword: version, name: theCase.name, created: head.time, head: head.hash };
  return [{ ...about, ...set, files }, locations];
}

async function writeZip(
  path: string,
  manifest: Manifest,
  locations: Locations,
  job: Job,
): Promise<void> {
  const zip = new ZipFile();
  const failure = new AbortController();
  zip.on('error', (error) => failure.abort(error));
  zip.addBuffer(Buffer.from(JSON.stringify(manifest, null, 2)), MANIFEST_FILE);
  for (const { path: name, bytes } of manifest.files) {
    const options = { size: bytes, compressionLevel: name.endsWith('.parquet') ? 0 : 1 };
    zip.addReadStreamLazy(name, options, (use) => {
      const content = createReadStream(locations.get(name) as string, STREAMING);
      use(
        null,
        content.on('error', (error) => failure.abort(error)),
      );
    });
  }
  zip.end({ comment: '0'.repeat(TRAILER_LENGTH), forceZip64Format: false });
  const signal = AbortSignal.any([job.signal, failure.signal]);
  await pipeline(zip.outputStream, createWriteStream(path, STREAMING), { signal }).catch(
    (error) => {
      throw signal.aborted ? signal.reason : error;
    },
  );
}

/** The manifest covers the files. The trailer also covers the manifest and the zip's own records. */
async function writeTrailer(
  path: string,
  job: Job,
): Promise<Pick<WrittenBundle, 'bytes' | 'sha256'>> {
  const { size } = await stat(path);
  const hash = await hashFile(path, job.signal, size - TRAILER_LENGTH);
  const trailer = hash.copy().digest('hex');
  const file = await open(path, 'r+');
  try {
    await file.write(trailer, size - TRAILER_LENGTH);
    await file.sync();
  } finally {
    await file.close();
  }
  return { bytes: size, sha256: hash.update(trailer).digest('hex') };
}

/** Packs the whole case, less its redaction key, into one zip. */
export function writeBundle(theCase: Case, path: string, job: Job): Promise<WrittenBundle> {
  return writeOutput(theCase, path, (temporaryPath) =>
    inScratchFolder(dirname(temporaryPath), async (scratch) => {
      const { ok, problems } = await verifyCase(theCase, {}, job);
      await theCase.log('bundle', { file: basename(path), intact: ok });
      const [manifest, locations] = await gather(theCase, scratch, job);
      job.progress('Packing the bundle');
      await writeZip(temporaryPath, manifest, locations, job);
      const written = await writeTrailer(temporaryPath, job);
      return { file: path, ...written, head: manifest.head, problems };
    }),
  );
}
