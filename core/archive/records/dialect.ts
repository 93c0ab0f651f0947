import Papa from 'papaparse';
import { findHeader, type Header } from './header.ts';
import { isBlank } from './record.ts';
import { newlineOf } from './split.ts';

/** How a text table is written. */
export interface Dialect {
  delimiter: string;
  newline: '\n' | '\r';
  quoteChar: string;
  escapeChar: string;
}

export interface TableShape {
  dialect: Dialect;
  header: Header;
}

/** Stands for "none", being a noncharacter that text does not hold. */
const NONE = '\uffff';
/** Where two fit equally well the earlier wins, so a space after each comma is not taken as text. */
const DELIMITERS = [', ', '; ', ',', '\t', ';', '|'];
const SAMPLE_ROWS = 300;
/** A delimiter that splits fewer of the rows alike than this is just punctuation in the text. */
const LEAST_AGREEMENT = 0.5;

interface Trial extends TableShape {
  rows: string[][];
  /** Rows with as many cells as the header. */
  agreeing: number;
  errors: number;
}

function attempt(sample: string, dialect: Dialect, expected: ReadonlySet<string>): Trial {
  const config = { ...dialect, preview: SAMPLE_ROWS, fastMode: false };
  const { data, errors } = Papa.parse<string[]>(sample, config);
  const header = findHeader(data, expected);
  const rows = data.slice(header.rowsAbove).filter((row) => !isBlank(row));
  const width = header.names.length;
  const agreeing = width < 2 ? 0 : rows.filter((row) => row.length === width).length;
  return { dialect, header, rows, agreeing, errors: errors.length };
}

/** Whether a tab-separated file leaves quotes as they are in the text, as many data sets do. */
function isUnquoted(sample: string, { dialect, header }: Trial): boolean {
  const lines = sample.split(dialect.newline).slice(header.rowsAbove, -1);
  const rows = lines.map((line) => line.trimEnd().split('\t')).filter((row) => !isBlank(row));
  const cells = rows.flat().filter((cell) => cell.includes('"'));
  const isQuoted = (cell: string): boolean => /^"([^"]|"")*"$/.test(cell);
  const isEscaped = (cell: string): boolean => isQuoted(cell) && cell.slice(1, -1).includes('""');
  const bare = cells.filter((cell) => !isQuoted(cell)).length;
  const tabs = (line: string): number => line.split('\t').length - 1;
  const linesAreRows = lines.every(
    (line) => !line.trim() || tabs(line) === header.names.length - 1,
  );
  return linesAreRows && bare > cells.filter(isEscaped).length;
}

/** A table in a document is fenced by bars on both sides. */
function isMarkdown({ dialect, header }: Trial): boolean {
  return dialect.delimiter === '|' && header.names[0] === '' && header.names.at(-1) === '';
}

/** R writes row names under a header that has no cell for them. */
function hasRowNames({ header, rows }: Trial): boolean {
  return (
    rows.slice(0, -1).every((row) => row.length === header.names.length + 1) &&
    rows[1]?.length === header.names.length + 1 &&
    rows.slice(0, 2).every((row, index) => row[0] === String(index + 1)) &&
    rows.some((row) => row.at(-1)?.trim())
  );
}

/** Works out the delimiter, the quoting and the header from the start of a text table. */
export function sniffTable(sample: string, expected: ReadonlySet<string>): TableShape {
  const standard = { newline: newlineOf(sample), quoteChar: '"', escapeChar: '"' };
  const trials = DELIMITERS.filter((delimiter) => sample.includes(delimiter))
    .map((delimiter) => attempt(sample, { ...standard, delimiter }, expected))
    .filter((trial) => trial.header.names.length > 1 && !isMarkdown(trial))
    .sort(
      (a, b) =>
        b.header.familiar - a.header.familiar ||
        b.agreeing - a.agreeing ||
        b.header.names.length - a.header.names.length,
    );
  const [best] = trials;
  const single = attempt(sample, { ...standard, delimiter: NONE }, expected);
  if (!best) return single;
  if (best.header.familiar === 0) {
    const isOneNamedColumn = single.header.familiar > 0 && single.header.rowsAbove === 1;
    if (isOneNamedColumn || best.agreeing < LEAST_AGREEMENT * best.rows.length) return single;
  }
  if (best.dialect.delimiter === '\t' && isUnquoted(sample, best)) {
    return attempt(sample, { ...best.dialect, quoteChar: NONE, escapeChar: NONE }, expected);
  }
  const escaped = attempt(sample, { ...best.dialect, escapeChar: '\\' }, expected);
  const chosen = escaped.errors < best.errors && escaped.agreeing >= best.agreeing ? escaped : best;
  if (hasRowNames(chosen)) chosen.header.names.unshift('');
  return chosen;
}
