import { createHash, type Hash } from 'node:crypto';
import { createReadStream } from 'node:fs';

export function sha256(content: string | Uint8Array): string {
  return createHash('sha256').update(content).digest('hex');
}

/** A SHA-256 that has taken in a file, or its first `length` bytes, and can take more. */
export async function hashFile(
  path: string,
  signal?: AbortSignal,
  length = Infinity,
): Promise<Hash> {
  const hash = createHash('sha256');
  for await (const bytes of createReadStream(path, {
    end: length - 1,
    highWaterMark: 2 ** 20,
    signal,
  }))
    hash.update(bytes as Buffer);
  return hash;
}

/** The SHA-256 of a file, or of its first `length` bytes. */
export async function fileDigest(...file: Parameters<typeof hashFile>): Promise<string> {
  return (await hashFile(...file)).digest('hex');
}
