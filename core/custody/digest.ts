import { createHash } from 'node:crypto';
import { createReadStream } from 'node:fs';
import { pipeline } from 'node:stream/promises';

export function sha256(content: string | Uint8Array): string {
  return createHash('sha256').update(content).digest('hex');
}

/** The SHA-256 of a file, or of its first `length` bytes. */
export async function fileDigest(
  path: string,
  signal?: AbortSignal,
  length = Infinity,
): Promise<string> {
  const hash = createHash('sha256');
  await pipeline(createReadStream(path, { end: length - 1, highWaterMark: 2 ** 20 }), hash, {
    signal,
  });
  return hash.digest('hex');
}
