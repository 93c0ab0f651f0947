import type { Corpus } from '../../text/corpus.ts';
import { RowBuilder, type SparseRows } from '../learners/rows.ts';

export type Posts = Omit<Corpus, 'copyKey'>;

/** Posts as rows, with a name for each column. */
export interface FeatureTable {
  names: string[];
  rows: SparseRows;
}

export type Emit = (name: string, value: number) => void;

/** Builds a table from named features. Given `fixed` names, it leaves all others out. */
export class TableBuilder {
  readonly rows = new RowBuilder();
  private readonly columns: Map<string, number>;

  constructor(private readonly fixed?: readonly string[]) {
    this.columns = new Map(fixed?.map((name, column) => [name, column]));
  }

  columnOf(name: string): number | undefined {
    const column = this.columns.get(name);
    if (column !== undefined || this.fixed) return column;
    return this.columns.set(name, this.columns.size).size - 1;
  }

  readonly add: Emit = (name, value) => {
    const column = value === 0 ? undefined : this.columnOf(name);
    if (column !== undefined) this.rows.add(column, value);
  };

  build(): FeatureTable {
    return { names: [...this.columns.keys()], rows: this.rows.build(this.columns.size) };
  }
}

/** A table of `size` posts, each of which `describe` gives its features. */
export function tableOf(
  size: number,
  describe: (row: number, emit: Emit) => void,
  fixed?: readonly string[],
): FeatureTable {
  const table = new TableBuilder(fixed);
  for (let row = 0; row < size; row++) {
    describe(row, table.add);
    table.rows.endRow();
  }
  return table.build();
}

/** The columns of two tables of the same posts, side by side. */
export function joinTables(left: FeatureTable, right: FeatureTable): FeatureTable {
  const joined = new RowBuilder();
  const copy = ({ offsets, columns, values }: SparseRows, row: number, shift: number): void => {
    for (let at = offsets[row]; at < offsets[row + 1]; at++) {
      joined.add(shift + columns[at], values[at]);
    }
  };
  for (let row = 0; row < left.rows.size; row++) {
    copy(left.rows, row, 0);
    copy(right.rows, row, left.names.length);
    joined.endRow();
  }
  const names = left.names.concat(right.names);
  return { names, rows: joined.build(names.length) };
}
