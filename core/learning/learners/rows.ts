/** A sparse matrix: row `i` holds `values[k]` in `columns[k]`, for k in `offsets[i]..offsets[i + 1]`. */
export interface SparseRows {
  size: number;
  width: number;
  offsets: Uint32Array;
  columns: Uint32Array;
  values: Float32Array;
}

/** Builds sparse rows one at a time. Values added twice to a column of one row are summed. */
export class RowBuilder {
  private columns = new Uint32Array(1 << 10);
  private values = new Float32Array(1 << 10);
  private readonly offsets = [0];
  /** Where each column was last written. */
  private readonly places: number[] = [];
  private length = 0;
  private rowStart = 0;

  add(column: number, value: number): void {
    while (this.places.length <= column) this.places.push(-1);
    if (this.places[column] >= this.rowStart) {
      this.values[this.places[column]] += value;
      return;
    }
    if (this.length === this.columns.length) this.grow();
    this.places[column] = this.length;
    this.columns[this.length] = column;
    this.values[this.length++] = value;
  }

  endRow(): void {
    this.offsets.push((this.rowStart = this.length));
  }

  build(width = this.places.length): SparseRows {
    return {
      size: this.offsets.length - 1,
      width,
      offsets: Uint32Array.from(this.offsets),
      columns: this.columns.slice(0, this.length),
      values: this.values.slice(0, this.length),
    };
  }

  private grow(): void {
    const { columns, values } = this;
    this.columns = new Uint32Array(2 * columns.length);
    this.values = new Float32Array(2 * values.length);
    this.columns.set(columns);
    this.values.set(values);
  }
}

/** The numbers from 0 up to `size`. */
export function indices(size: number): number[] {
  return Array.from({ length: size }, (_, index) => index);
}

function entriesIn({ offsets }: SparseRows, picked: readonly number[]): number {
  return picked.reduce((sum, row) => sum + offsets[row + 1] - offsets[row], 0);
}

export function pickRows(rows: SparseRows, picked: readonly number[]): SparseRows {
  const offsets = new Uint32Array(picked.length + 1);
  const columns = new Uint32Array(entriesIn(rows, picked));
  const values = new Float32Array(columns.length);
  let length = 0;
  picked.forEach((row, index) => {
    for (let at = rows.offsets[row]; at < rows.offsets[row + 1]; at++) {
      columns[length] = rows.columns[at];
      values[length++] = rows.values[at];
    }
    offsets[index + 1] = length;
  });
  return { size: picked.length, width: rows.width, offsets, columns, values };
}

/** Multiplies each column by its scale, and drops the entries whose scale is 0. */
export function scaleColumns(rows: SparseRows, scale: ArrayLike<number>): SparseRows {
  const offsets = new Uint32Array(rows.size + 1);
  const columns = new Uint32Array(rows.columns.length);
  const values = new Float32Array(rows.columns.length);
  let length = 0;
  for (let row = 0; row < rows.size; row++) {
    for (let at = rows.offsets[row]; at < rows.offsets[row + 1]; at++) {
      const column = rows.columns[at];
      if (scale[column] === 0) continue;
      columns[length] = column;
      values[length++] = rows.values[at] * scale[column];
    }
    offsets[row + 1] = length;
  }
  return {
    ...rows,
    offsets,
    columns: columns.subarray(0, length),
    values: values.subarray(0, length),
  };
}

export function squaredLength({ offsets, values }: SparseRows, row: number): number {
  let sum = 0;
  for (let at = offsets[row]; at < offsets[row + 1]; at++) sum += values[at] * values[at];
  return sum;
}

export function valueAt(rows: SparseRows, row: number, column: number): number {
  for (let at = rows.offsets[row]; at < rows.offsets[row + 1]; at++) {
    if (rows.columns[at] === column) return rows.values[at];
  }
  return 0;
}

/** The rows of `top`, and then those of `bottom`. */
export function stackRows(top: SparseRows, bottom: SparseRows): SparseRows {
  const entries = top.columns.length;
  const offsets = new Uint32Array(top.size + bottom.size + 1);
  const columns = new Uint32Array(entries + bottom.columns.length);
  const values = new Float32Array(columns.length);
  offsets.set(top.offsets);
  offsets.set(
    bottom.offsets.map((offset) => offset + entries),
    top.size,
  );
  columns.set(top.columns);
  columns.set(bottom.columns, entries);
  values.set(top.values);
  values.set(bottom.values, entries);
  return { size: top.size + bottom.size, width: top.width, offsets, columns, values };
}

/** The values of the given columns, which must include all that are in use. */
export function denseRows(rows: SparseRows, columns: readonly number[]): number[][] {
  const places = new Map(columns.map((column, place) => [column, place]));
  return indices(rows.size).map((row) => {
    const values = columns.map(() => 0);
    for (let at = rows.offsets[row]; at < rows.offsets[row + 1]; at++) {
      values[places.get(rows.columns[at]) as number] = rows.values[at];
    }
    return values;
  });
}
