import { readColumns } from '../case/read-columns.ts';
import { empty, join, type Reader, sql, type Sql } from '../case/sql.ts';
import type { Lists, Numbers } from '../case/vectors.ts';
import { END_OF_TEXT, NULL_TEXT } from '../text/packed.ts';
import { isText, RowsHash } from './rows-hash.ts';
import { quoted, type TableColumn } from './schema.ts';

const PAGE_ROWS = 32_768;

/** One long value crosses from the database far faster than many short ones. */
async function readJoinedTexts(
  reader: Reader,
  page: Sql,
  columns: TableColumn[],
): Promise<Record<string, Uint8Array>> {
  if (columns.length === 0) return {};
  const read = async (order: Sql): Promise<Record<string, Uint8Array | boolean>> => {
    const texts = columns.map(({ name }) => {
      const text = sql`coalesce(${quoted(name)}::VARCHAR, ${NULL_TEXT})`;
      return sql`encode(string_agg(${text}, ${END_OF_TEXT} ${order})) AS ${quoted(name)}`;
    });
    const [row] = await reader.all<Record<string, Uint8Array | boolean>>(
      sql`SELECT ${join(texts)}, list(rowid) = list_sort(list(rowid)) AS cameInOrder ${page}`,
    );
    return row;
  };
  // Rows nearly always come in order by themselves, and asking for it takes three times as long.
  const unsorted = await read(empty);
  const texts = unsorted.cameInOrder ? unsorted : await read(sql`ORDER BY rowid`);
  return texts as Record<string, Uint8Array>;
}

function readNumbers(
  reader: Reader,
  page: Sql,
  columns: TableColumn[],
): Promise<Record<string, Numbers | Lists>> {
  const values = columns.map(({ name, type }) =>
    type.endsWith('[]')
      ? sql`coalesce(${quoted(name)}, []) AS ${quoted(name)}`
      : sql`coalesce(${quoted(name)}::DOUBLE, 'NaN') AS ${quoted(name)}`,
  );
  return readColumns(reader, sql`SELECT ${join(values)} ${page}`);
}

/** Hashes a table's rows that meet `where`, in the order in which they were added. */
export async function hashStoredRows(
  reader: Reader,
  table: string,
  columns: TableColumn[],
  where: Sql,
  signal?: AbortSignal,
): Promise<RowsHash> {
  const hash = new RowsHash(columns);
  const textColumns = columns.filter(isText);
  const numberColumns = columns.filter((column) => !isText(column));
  // Row ids inside a transaction are too large for a JavaScript number.
  const pages = await reader.all<{ first: string; last: string; rows: number }>(sql`
    SELECT min(rowid)::VARCHAR AS first, max(rowid)::VARCHAR AS last, count(*) AS rows
    FROM ${quoted(table)} WHERE ${where} GROUP BY rowid // ${PAGE_ROWS} ORDER BY min(rowid)`);
  for (const { first, last, rows } of pages) {
    signal?.throwIfAborted();
    const page = sql`FROM ${quoted(table)}
      WHERE ${where} AND rowid BETWEEN ${first}::BIGINT AND ${last}::BIGINT`;
    const texts = await readJoinedTexts(reader, page, textColumns);
    const numbers = await readNumbers(reader, page, numberColumns);
    for (const { name } of textColumns) hash.addJoined(name, texts[name]);
    for (const { name } of numberColumns) hash.addColumn(name, numbers[name]);
    hash.rows += rows;
  }
  return hash;
}
