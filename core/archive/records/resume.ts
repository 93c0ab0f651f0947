import { bytesOf } from '../files/bytes.ts';
import { decoded } from '../files/text.ts';
import type { RawRecord } from './record.ts';
import type { Splitter } from './split.ts';

/** In these, the byte of a line break is never part of another character. */
const RESUMABLE = /^(?:utf-?8|windows-12|iso-8859)/i;

export function canResume(encoding: string | undefined): boolean {
  return RESUMABLE.test(encoding ?? '');
}

async function* bytesFromBreak(
  path: string,
  newline: string,
  breaks: number,
): AsyncGenerator<Buffer> {
  const byte = newline.charCodeAt(0);
  let left = breaks;
  for await (const bytes of bytesOf(path)) {
    let at = left === 0 ? 0 : bytes.indexOf(byte);
    while (at >= 0 && left > 0 && --left > 0) at = bytes.indexOf(byte, at + 1);
    if (at >= 0) yield bytes.subarray(at);
  }
}

/** The records of a text file from `line` on, which a record must open. Earlier lines are only counted. */
export async function* splitFrom(
  splitter: Splitter,
  { path, encoding, newline }: { path: string; encoding: string; newline: string },
  line: number,
): AsyncGenerator<RawRecord[]> {
  // A first line is read in ways of its own, so the text starts with the break before `line`.
  const text = decoded(bytesFromBreak(path, newline, line - 1), encoding);
  for await (const records of splitter.split(text))
    yield records.map((record) => ({ ...record, line: record.line + line - 2 }));
}
