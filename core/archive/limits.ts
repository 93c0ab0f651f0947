import { Refusal } from '../errors.ts';
import { formatNumber } from '../present/format.ts';

const MEGABYTE = 2 ** 20;

/** A page of 500 posts with all that they refer to takes about 3 million characters. */
export const LONGEST_RECORD = 32_000_000;
/** Real posts nest about 15 levels deep. */
export const DEEPEST_JSON = 500;
/** Real archives shrink up to about 30 times. Below the floor, any ratio is harmless. */
const LARGEST_EXPANSION = 500;
const EXPANSION_FLOOR = 128 * MEGABYTE;
export const DEEPEST_ZIP = 3;
export const MOST_ZIP_ENTRIES = 1_000_000;
/** A workbook is read whole, unlike every other kind of file. */
export const LARGEST_WORKBOOK = 400 * MEGABYTE;
export const MOST_SMALL_TABLE_ROWS = 2_000_000;

export function recordTooLong(line: number): Refusal {
  return new Refusal(
    `the record at line ${formatNumber(line)} passes the limit of ${formatNumber(LONGEST_RECORD)} characters`,
  );
}

export function checkExpansion(packed: number, unpacked: number): void {
  if (unpacked > EXPANSION_FLOOR && unpacked > packed * LARGEST_EXPANSION) {
    throw new Refusal(
      `it unpacks to more than the limit of ${LARGEST_EXPANSION} times its size. If it is an archive, unpack it first`,
    );
  }
}
