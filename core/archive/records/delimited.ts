import Papa from 'papaparse';
import type { TableShape } from './dialect.ts';
import { isBlank, type RawRecord } from './record.ts';
import { type Forced, Splitter } from './split.ts';

type Step = Papa.ParseStepResult<string[]>;

/** One pass of the parser over a text, of which the rows so far took up `length`. */
interface Reading {
  text: string;
  records: RawRecord[];
  length: number;
  stuck: boolean;
}

/**
 * Splits a text table into rows. A row whose quotes do not pair up is cut back to its first line,
 * so that it cannot swallow the rows after it.
 */
export class RowSplitter extends Splitter {
  private readonly width: number;
  private rowsAbove: number;
  /** Kept until it is aborted. A new one for each piece would keep every piece alive for long. */
  private parser: Papa.Parser | undefined;
  private reading: Reading | undefined;

  constructor(private readonly shape: TableShape) {
    super(shape.dialect.newline);
    this.width = shape.header.names.length;
    this.rowsAbove = shape.header.rowsAbove;
  }

  protected take(text: string, records: RawRecord[], forced: Forced): number {
    const lacksEnd = forced === 'end' && text !== '' && !text.endsWith(this.newline);
    const all = lacksEnd ? text + this.newline : text;
    if (!all.includes(this.newline)) return 0;
    for (let at = 0; ;) {
      const { length, stuck } = this.takeSoundRows(all.slice(at), records);
      at += length;
      const lineEnd = all.indexOf(this.newline, at) + 1;
      const waitedEnough = forced === 'end' || (forced === 'limit' && at === 0);
      if (lineEnd === 0 || !(stuck || waitedEnough)) return at;
      const written = all.slice(at, lineEnd);
      this.add({ line: this.line, written, ...this.mend(written) }, records);
      at = lineEnd;
    }
  }

  /** Reads until the text ends, or until it is `stuck` at a row with bad quotes. */
  private takeSoundRows(text: string, records: RawRecord[]): Reading {
    const reading: Reading = { text, records, length: 0, stuck: false };
    this.reading = reading;
    this.parser ??= new Papa.Parser({
      ...this.shape.dialect,
      fastMode: false,
      step: (step: Step) => this.takeRow(step),
    });
    const { errors } = this.parser.parse(text, 0, true) as Step;
    // The last error may only be a closing quote whose delimiter has not arrived yet.
    reading.stuck ||= this.rowsAbove === 0 && errors.length > 1;
    return reading;
  }

  private takeRow({ data, errors, meta }: Step): void {
    const reading = this.reading as Reading;
    // The bare parser wraps each row in a list.
    const cells = (data as unknown as string[][])[0];
    const written = reading.text.slice(reading.length, meta.cursor);
    reading.stuck =
      this.rowsAbove === 0 && (errors.length > 0 || this.swallowsRows(cells, written));
    if (reading.stuck) {
      this.parser?.abort();
      this.parser = undefined;
    } else {
      reading.length = meta.cursor;
      this.add({ line: this.line, written, cells }, reading.records);
    }
  }

  private swallowsRows(cells: string[], written: string): boolean {
    const isTabbed = this.shape.dialect.delimiter === '\t';
    if (cells.length === this.width && !isTabbed) return false;
    const lines = written.slice(0, -1).split(this.newline);
    if (lines.length === 1) return false;
    const isRow = (line: string): boolean => this.cellsOf(line).data[0]?.length === this.width;
    if (cells.length !== this.width) return lines.slice(1).some(isRow);
    return lines.every((line) => line.split('\t').length === this.width);
  }

  private cellsOf(line: string): Papa.ParseResult<string[]> {
    return Papa.parse<string[]>(line, this.shape.dialect);
  }

  /** Reads one line whose quotes do not pair up, if that gives each column a cell. */
  private mend(written: string): Partial<RawRecord> {
    const line = written.replace(/[\r\n]+$/, '');
    const { data, errors } = this.cellsOf(line);
    const isClosed = errors.every(({ code }) => code !== 'MissingQuotes');
    if (isClosed && data[0]?.length === this.width) return { cells: data[0], mended: true };
    const literal = line.split(this.shape.dialect.delimiter);
    if (literal.length !== this.width) return { fault: 'unclosed quote' };
    return { cells: literal.map((cell) => cell.replace(/^"([^"]*)"$/, '$1')), mended: true };
  }

  private add(record: RawRecord & { written: string }, records: RawRecord[]): void {
    const { cells, written } = record;
    this.pass(written);
    if (this.rowsAbove > 0) {
      this.rowsAbove--;
    } else if (!cells) {
      records.push(record);
    } else if (!isBlank(cells)) {
      const last = cells.length - 1;
      const endsInReturn = written.endsWith('\r\n') && cells[last].endsWith('\r');
      if (endsInReturn && !written.endsWith('\r"\r\n')) cells[last] = cells[last].slice(0, -1);
      records.push(record);
    }
  }
}
