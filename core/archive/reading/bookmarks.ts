import type { RawRecord, RecordFile } from '../records/record.ts';
import { canResume } from '../records/resume.ts';

/** A record at which reading can start: its position in its source, and the line that it opens. */
export type Bookmark = [position: number, line: number];

/** So many records are parsed in about a twentieth of a second. */
const RECORDS_APART = 25_000;
const LINE_BREAK = /\r*\n|\r/;

/** Notes bookmarks while a text file is read, so that a late record can be found without a parse. */
export class Bookmarks {
  readonly found: Bookmark[] = [];
  private position = 1;
  private previous: RawRecord | undefined;

  constructor(private readonly file: RecordFile) {}

  restart(): void {
    this.found.length = 0;
    this.position = 1;
  }

  /** Takes the next records of the file, which hold `items` in all. */
  pass(records: RawRecord[], items: number): void {
    const isDue = this.position - (this.found.at(-1)?.[0] ?? 1) >= RECORDS_APART;
    if (isDue && records.length > 0 && this.opensLine(records[0]))
      this.found.push([this.position, records[0].line]);
    this.position += items;
    this.previous = records.at(-1) ?? this.previous;
  }

  private opensLine({ line, written }: RawRecord): boolean {
    const { previous, file } = this;
    if (!canResume(file.encoding) || written === undefined || !previous?.written) return false;
    if (file.container === 'csv') return true;
    return previous.line + previous.written.split(LINE_BREAK).length <= line;
  }
}
