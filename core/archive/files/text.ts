import { analyse } from 'chardet';
import iconv from 'iconv-lite';
import { type ByteCounter, bytesOf } from './bytes.ts';

/** The encoding is settled once, from the start of a file. UTF-8 wins wherever it is possible. */
export function encodingOf(start: Buffer): string {
  const names: string[] = analyse(start).map(({ name }) => name);
  return names.includes('UTF-8') ? 'UTF-8' : (names[0] ?? 'UTF-8');
}

/** A file's text in pieces, none of which ends inside a character. */
export async function* textOf(
  path: string,
  encoding: string,
  onRead?: ByteCounter,
): AsyncGenerator<string> {
  const decoder = iconv.getDecoder(encoding);
  for await (const bytes of bytesOf(path, onRead)) yield decoder.write(bytes);
  yield decoder.end() ?? '';
}
