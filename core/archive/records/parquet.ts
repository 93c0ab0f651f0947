import {
  asyncBufferFromFile,
  parquetMetadataAsync,
  parquetReadObjects,
  parquetSchema,
} from 'hyparquet';
import { compressors } from 'hyparquet-compressors';
import { cellText } from './cells.ts';
import type { RecordFile } from './record.ts';

const ROWS_AT_A_TIME = 2048;

/** Opens a Parquet file, which is read one row group at a time. */
export async function openParquet(path: string): Promise<RecordFile> {
  const file = await asyncBufferFromFile(path);
  const metadata = await parquetMetadataAsync(file);
  const columns = parquetSchema(metadata).children.map(({ element }) => element);
  const readers = columns.map(({ name, logical_type: type }) => {
    const isLocal = type?.type === 'TIMESTAMP' && !type.isAdjustedToUTC;
    return (row: Record<string, unknown>): string =>
      isLocal ? cellText(row[name]).replace('Z', '') : cellText(row[name]);
  });
  return {
    container: 'parquet',
    header: columns.map(({ name }) => name),
    async *read(onRead) {
      let rowStart = 0;
      for (const group of metadata.row_groups) {
        const rowEnd = rowStart + Number(group.num_rows);
        const rows = await parquetReadObjects({ file, metadata, compressors, rowStart, rowEnd });
        onRead?.((file.byteLength * rowEnd) / Number(metadata.num_rows));
        for (let first = 0; first < rows.length; first += ROWS_AT_A_TIME) {
          yield rows.slice(first, first + ROWS_AT_A_TIME).map((row, index) => ({
            line: rowStart + first + index + 1,
            cells: readers.map((read) => read(row)),
          }));
        }
        rowStart = rowEnd;
      }
    },
  };
}
