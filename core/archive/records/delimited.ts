import Papa from 'papaparse';
import type { TableShape } from './dialect.ts';
import { isBlank, type RawRecord } from './record.ts';
import { type Forced, Splitter } from './split.ts';

type Step = Papa.ParseStepResult<string[]>;

/**
 * Splits a text table into rows. A row whose quotes do not pair up is cut back to its first line,
 * so that it cannot swallow the rows after it.
 */
export class RowSplitter extends Splitter {
  private readonly width: number;
  private rowsAbove: number;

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
  private takeSoundRows(text: string, records: RawRecord[]): { length: number; stuck: boolean } {
    let length = 0;
    let stuck = false;
    const parser = new Papa.Parser({
      ...this.shape.dialect,
      fastMode: false,
      step: ({ data, errors, meta }: Step) => {
        // The bare parser wraps each row in a list.
        const [cells] = data as unknown as string[][];
        const written = text.slice(length, meta.cursor);
        stuck = this.rowsAbove === 0 && (errors.length > 0 || this.swallowsRows(cells, written));
        if (stuck) return parser.abort();
        length = meta.cursor;
        this.add({ line: this.line, written, cells }, records);
      },
    });
    const { errors } = parser.parse(text, 0, true) as Step;
    // The last error may only be a closing quote whose delimiter has not arrived yet.
    return { length, stuck: stuck || (this.rowsAbove === 0 && errors.length > 1) };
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
