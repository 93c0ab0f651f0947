import { Refusal } from '../../errors.ts';
import { isObject } from '../formats/values.ts';
import { cellText } from '../records/cells.ts';
import { columnKey, type RawRecord, type RecordFile } from '../records/record.ts';

export type CellReader = (record: RawRecord) => string;

/** Keys nested deeper than this are offered as one column of JSON. */
const DEEPEST_COLUMN = 4;
const MOST_JSON_COLUMNS = 1000;
const NAMES_IN_A_MESSAGE = 12;

/** The columns of a table, or the keys of JSON records, with dots between nested ones. */
export class Columns {
  readonly names: string[];
  readonly isJson: boolean;
  private readonly paths = new Map<string, string[]>();
  private readonly byKey = new Map<string, string>();

  constructor(
    file: Pick<RecordFile, 'header'>,
    private readonly sample: RawRecord[],
  ) {
    this.isJson = !file.header;
    if (this.isJson) for (const { json } of sample) this.addKeys(json, []);
    this.names = file.header ?? [...this.paths.keys()];
    for (const name of this.names.toReversed()) if (name) this.byKey.set(columnKey(name), name);
  }

  /** Tells headers apart, so that corrections can be remembered for the next file like this. */
  get headerKey(): string {
    return [...this.byKey.keys()].sort().join();
  }

  /** The file's own spelling of a column's name. */
  find(name: string): string | undefined {
    return this.names.includes(name) ? name : this.byKey.get(columnKey(name));
  }

  readonly has = (...names: string[]): boolean =>
    names.every((name) => this.find(name) !== undefined);

  /** Like `find`, for a name that the analyst gave. */
  require(name: string): string {
    const found = this.find(name);
    if (found === undefined) throw new Refusal(`it has no column "${name}". ${this.listed()}`);
    return found;
  }

  listed(): string {
    const names = this.names.filter(Boolean).map((name) => name.replace(/\s+/g, ' ').slice(0, 40));
    const more = names.length > NAMES_IN_A_MESSAGE ? ', …' : '';
    return `Its columns are ${names.slice(0, NAMES_IN_A_MESSAGE).join(', ')}${more}`;
  }

  /** A JSON key that the first records lack may still come later. */
  reader(name: string): CellReader {
    const own = this.find(name) ?? name;
    if (this.isJson) {
      const path = this.paths.get(own) ?? [own];
      return ({ json }) => cellText(path.reduce(valueAt, json));
    }
    const index = this.names.indexOf(own);
    return index < 0 ? () => '' : ({ cells }) => cells?.[index] ?? '';
  }

  /** A column's cells in the first records, trimmed, without the empty ones. */
  values(name: string): string[] {
    const read = this.reader(name);
    return this.sample.map((record) => read(record).trim()).filter((cell) => !isMissing(cell));
  }

  get sampleSize(): number {
    return this.sample.length;
  }

  private addKeys(value: unknown, path: string[]): void {
    if (isObject(value) && path.length < DEEPEST_COLUMN) {
      for (const key in value) this.addKeys(value[key], [...path, key]);
    } else if (path.length > 0 && this.paths.size < MOST_JSON_COLUMNS) {
      this.paths.set(path.join('.'), path);
    }
  }
}

function valueAt(value: unknown, key: string): unknown {
  return isObject(value) ? value[key] : undefined;
}

const MISSING = new Set([
  '',
  'NA',
  'N/A',
  'n/a',
  '#N/A',
  'NaN',
  'nan',
  'NaT',
  'None',
  'null',
  'NULL',
  '\\N',
]);

/** Whether a trimmed cell is one of the ways in which programs write "no value". */
export function isMissing(cell: string): boolean {
  return cell.length <= 4 && MISSING.has(cell);
}
