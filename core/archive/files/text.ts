import { isUtf8 } from 'node:buffer';
import { analyse } from 'chardet';
import iconv from 'iconv-lite';
import { type ByteCounter, bytesOf } from './bytes.ts';

/** Small enough that its text, and all that is made from it, is collected while still young. */
const PIECE_BYTES = 32 * 1024;

/** The encoding is settled once, from the start of a file. UTF-8 wins wherever it is possible. */
export function encodingOf(start: Buffer): string {
  if (isUtf8(start)) return 'UTF-8';
  const names: string[] = analyse(start).map(({ name }) => name);
  return names.includes('UTF-8') ? 'UTF-8' : (names[0] ?? 'UTF-8');
}

export function decodeWhole(bytes: Buffer): string {
  return iconv.decode(bytes, encodingOf(bytes));
}

/** Text in pieces, none of which ends inside a character. */
export async function* decoded(
  content: AsyncIterable<Buffer>,
  encoding: string,
): AsyncGenerator<string> {
  const decoder = iconv.getDecoder(encoding);
  for await (const bytes of content) {
    for (let at = 0; at < bytes.length; at += PIECE_BYTES) {
      yield decoder.write(bytes.subarray(at, at + PIECE_BYTES));
    }
  }
  yield decoder.end() ?? '';
}

export function textOf(
  path: string,
  encoding: string,
  onRead?: ByteCounter,
): AsyncGenerator<string> {
  return decoded(bytesOf(path, onRead), encoding);
}
