import type { ByteCounter } from '../files/bytes.ts';

/** One row of a table or one JSON value, before anything is made of it. */
export interface RawRecord {
  /** Where it starts: a line of text or a row of a sheet, from 1. */
  line: number;
  cells?: string[];
  json?: unknown;
  /** As the file has it, where the file is text. */
  written?: string;
  /** Why it could not be taken apart. */
  fault?: string;
  /** Its quotes did not pair up, and it was read as one line. */
  mended?: boolean;
}

/** A file that has been opened far enough to know how its records are laid out. */
export interface RecordFile {
  container: 'csv' | 'xlsx' | 'parquet' | 'json';
  /** A table's column names. */
  header?: string[];
  /** The variable that a script assigns its JSON to, as in an X archive. */
  variable?: string;
  encoding?: string;
  /** The records after any header, some at a time. Each call starts from the top. */
  read(onRead?: ByteCounter): AsyncIterable<RawRecord[]> | Iterable<RawRecord[]>;
  /** For a text file, the records from one that opens `line`. */
  readFrom?(line: number): AsyncIterable<RawRecord[]>;
}

/** A column's name without case, spaces or punctuation: "Tweet ID" and "tweet_id" are one. */
export function columnKey(name: string): string {
  const plain = name.normalize('NFKC').toLowerCase();
  return plain.replace(/[^\p{L}\p{N}]/gu, '') || plain.trim();
}

export function isBlank(cells: string[]): boolean {
  return cells.every((cell) => cell.trim() === '');
}
