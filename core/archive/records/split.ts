import { DamagedPacking } from '../files/bytes.ts';
import { LONGEST_RECORD, recordTooLong } from '../limits.ts';
import type { RawRecord } from './record.ts';

/** Cuts text into records, wherever the pieces that it comes in happen to end. */
export abstract class Splitter {
  /** The line on which the next record starts. */
  protected line = 1;

  constructor(protected readonly newline: string) {}

  /**
   * Adds the whole records at the start of `text` to `records`, and returns how much they took up.
   * When `forced`, no more text will be waited for.
   */
  protected abstract take(text: string, records: RawRecord[], forced: Forced): number;

  async *split(pieces: AsyncIterable<string> | Iterable<string>): AsyncGenerator<RawRecord[]> {
    let pending = '';
    let retryAt = 0;
    let damage: string | undefined;
    try {
      for await (const piece of pieces) {
        pending += piece;
        if (pending.length < retryAt) continue;
        const records: RawRecord[] = [];
        const forced = pending.length > LONGEST_RECORD && 'limit';
        pending = pending.slice(this.take(pending, records, forced));
        if (pending.length > LONGEST_RECORD) throw recordTooLong(this.line);
        // A long record is looked at again only once it has doubled, which keeps the work linear.
        retryAt = Math.min(2 * pending.length, LONGEST_RECORD + 1);
        yield records;
      }
    } catch (error) {
      if (!(error instanceof DamagedPacking)) throw error;
      damage = error.message;
      pending = pending.slice(0, pending.lastIndexOf(this.newline) + 1);
    }
    const records: RawRecord[] = [];
    this.take(pending, records, 'end');
    yield damage ? [...records, { line: this.line, fault: damage }] : records;
  }

  /** Moves `line` past some text. */
  protected pass(text: string): void {
    const { newline } = this;
    for (let at = text.indexOf(newline); at >= 0; at = text.indexOf(newline, at + 1)) this.line++;
  }
}

export type Forced = false | 'limit' | 'end';

/** Files from old Macs end their lines with a carriage return alone. */
export function newlineOf(start: string): '\n' | '\r' {
  const returns = start.match(/\r(?!\r?\n)/g)?.length ?? 0;
  const feeds = start.match(/\n/g)?.length ?? 0;
  return returns > feeds && !/^[^\r\n]*\r?\n/.test(start) ? '\r' : '\n';
}
