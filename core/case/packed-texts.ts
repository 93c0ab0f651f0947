import duckdb from '@duckdb/node-bindings';
import type { PackedTexts } from '../text/packed.ts';

/** A `duckdb_string_t`: a length, then 12 bytes of text, or its first 4 and a pointer to it all. */
const STRING_WORDS = 4;
const STRING_BYTES = 4 * STRING_WORDS;
const LONGEST_INLINE = 12;
const PREFIX_BYTES = 4;

/**
 * Fills a VARCHAR vector with one call, where a call for each text takes four times as long. The
 * rows' bytes go into the vector's heap as one string, and each row then points at its own part.
 * Returns the vector's validity bits.
 */
export function fillPackedTexts(
  vector: duckdb.Vector,
  { bytes, starts, present }: PackedTexts,
  start: number,
  end: number,
): Uint8Array<ArrayBuffer> {
  const first = starts[start];
  duckdb.vector_assign_string_element_len(vector, 0, bytes.subarray(first, starts[end]));
  const whole = new Uint32Array(STRING_WORDS);
  new Uint8Array(whole.buffer).set(duckdb.vector_get_data(vector, STRING_BYTES));
  const [, , heapLow, heapHigh] = whole;

  const words = new Uint32Array((end - start) * STRING_WORDS);
  const inline = new Uint8Array(words.buffer);
  const valid = new Uint8Array(duckdb.vector_size() / 8);
  for (let row = 0; row < end - start; row++) {
    if (present[start + row] === 0) continue;
    valid[row >> 3] |= 1 << (row & 7);
    const from = starts[start + row];
    const length = starts[start + row + 1] - from - 1;
    const copied = length > LONGEST_INLINE ? PREFIX_BYTES : length;
    words[row * STRING_WORDS] = length;
    for (let i = 0; i < copied; i++) inline[row * STRING_BYTES + 4 + i] = bytes[from + i];
    if (length <= LONGEST_INLINE) continue;
    const low = heapLow + from - first;
    words[row * STRING_WORDS + 2] = low;
    words[row * STRING_WORDS + 3] = heapHigh + Math.floor(low / 2 ** 32);
  }
  duckdb.copy_data_to_vector(vector, 0, words.buffer, 0, words.byteLength);
  return valid;
}

/** Copies a VARCHAR vector with no NULLs into packed texts, from their `firstRow` on. */
export function copyTexts(
  vector: duckdb.Vector,
  rows: number,
  { bytes, starts, present }: PackedTexts,
  firstRow: number,
): void {
  const inline = new Uint8Array(duckdb.vector_get_data(vector, rows * STRING_BYTES));
  const words = new Uint32Array(inline.buffer);
  let at = starts[firstRow];
  for (let row = 0; row < rows; row++) {
    const length = words[row * STRING_WORDS];
    const from = row * STRING_BYTES + 4;
    if (length > LONGEST_INLINE) {
      bytes.set(duckdb.get_data_from_pointer(inline.buffer, from + PREFIX_BYTES, length), at);
    } else {
      for (let i = 0; i < length; i++) bytes[at + i] = inline[from + i];
    }
    starts[firstRow + row + 1] = at += length + 1;
  }
  present.fill(1, firstRow, firstRow + rows);
}
