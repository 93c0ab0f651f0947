import { createReadStream } from 'node:fs';
import { open } from 'node:fs/promises';
import { finished } from 'node:stream/promises';
import { createGunzip } from 'node:zlib';
import { checkExpansion } from '../limits.ts';

const CHUNK_BYTES = 256 * 1024;
/** Deflate expands at most 1,032 times, which bounds what one piece can become. */
const PACKED_CHUNK_BYTES = 32 * 1024;

const SIGNATURES = {
  gzip: /^1f8b/,
  zip: /^504b0(304|506)/,
  parquet: /^50415231/,
  'an old Excel workbook (.xls) or one with a password': /^d0cf11e0/,
  'a bzip2 file': /^425a683.314159/,
  'an xz file': /^fd377a585a/,
  'a Zstandard file': /^28b52ffd/,
  'a 7-Zip file': /^377abcaf/,
  'a RAR file': /^526172211a/,
  'a PDF document': /^255044462d/,
};

export type Packing = keyof typeof SIGNATURES;

/** What a file's first bytes say that it is. Undefined for text, which has no signature. */
export async function packingOf(path: string): Promise<Packing | undefined> {
  const file = await open(path);
  try {
    const { buffer, bytesRead } = await file.read(Buffer.alloc(8), 0, 8, 0);
    const start = buffer.toString('hex', 0, bytesRead);
    return (Object.keys(SIGNATURES) as Packing[]).find((kind) => SIGNATURES[kind].test(start));
  } finally {
    await file.close();
  }
}

/** Thrown after all that could be unpacked has been given. */
export class DamagedPacking extends Error {}

/** Told how many bytes of the file on disk have been read. */
export type ByteCounter = (bytes: number) => void;

/** A file's content in pieces, unpacked if it is gzip. */
export async function* bytesOf(path: string, onRead?: ByteCounter): AsyncGenerator<Buffer> {
  const isPacked = (await packingOf(path)) === 'gzip';
  const file = createReadStream(path, {
    highWaterMark: isPacked ? PACKED_CHUNK_BYTES : CHUNK_BYTES,
  });
  const pieces = file as AsyncIterable<Buffer>;
  let unpacked = 0;
  for await (const piece of isPacked ? gunzipped(pieces) : pieces) {
    checkExpansion(file.bytesRead, (unpacked += piece.length));
    onRead?.(file.bytesRead);
    yield piece;
  }
}

/** Fed by hand because a piped stream drops what it has buffered when it meets damage. */
async function* gunzipped(packed: AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
  const gunzip = createGunzip({ chunkSize: CHUNK_BYTES });
  const ready: Buffer[] = [];
  gunzip.on('data', (piece: Buffer) => ready.push(piece));
  let wake = (): void => undefined;
  const damage = finished(gunzip)
    .catch((error: Error) => error)
    .finally(() => wake());
  try {
    for await (const piece of packed) {
      await new Promise<void>((written) => {
        wake = written;
        gunzip.write(piece, () => written());
      });
      yield* ready.splice(0);
      if (gunzip.destroyed) break;
    }
    gunzip.end();
    const isDamaged = await damage;
    yield* ready.splice(0);
    if (isDamaged) throw new DamagedPacking('the gzip file is damaged or cut off');
  } finally {
    gunzip.destroy();
  }
}

/** The first `size` bytes of a file's content, or all of it. */
export async function firstBytes(path: string, size: number): Promise<Buffer> {
  const pieces: Buffer[] = [];
  let length = 0;
  try {
    for await (const piece of bytesOf(path)) {
      pieces.push(piece);
      if ((length += piece.length) >= size) break;
    }
  } catch (error) {
    if (!(error instanceof DamagedPacking) || length === 0) throw error;
  }
  return Buffer.concat(pieces).subarray(0, size);
}
