import { createHash } from 'node:crypto';
import { createReadStream } from 'node:fs';
import { pipeline } from 'node:stream/promises';
import { readColumns } from '../case/read-columns.ts';
import { empty, join, raw, type Reader, sql, type Sql } from '../case/sql.ts';
import type { Lists, Numbers } from '../case/vectors.ts';
import { quoted, type TableColumn } from './schema.ts';

/** How many rows are read at a time. The digest does not depend on it. */
const PAGE_ROWS = 32_768;

export function sha256(content: string): string {
  return createHash('sha256').update(content).digest('hex');
}

/** The SHA-256 of a file, or of its first `length` bytes. */
export async function fileDigest(
  path: string,
  signal?: AbortSignal,
  length = Infinity,
): Promise<string> {
  const hash = createHash('sha256');
  await pipeline(createReadStream(path, { end: length - 1, highWaterMark: 2 ** 20 }), hash, {
    signal,
  });
  return hash.digest('hex');
}

/** Each text column of a page as UTF-8, with byte 0 after each value and byte 1 for NULL. */
async function textBytes(reader: Reader, page: Sql, columns: Sql[]): Promise<Uint8Array[]> {
  if (columns.length === 0) return [];
  const read = (order: Sql): Promise<{ texts: Uint8Array[]; inOrder: boolean }> => {
    const texts = columns.map(
      (column) => sql`encode(string_agg(coalesce(${column}, chr(1)), chr(0) ${order}) || chr(0))`,
    );
    return reader.value(sql`
      SELECT {texts: [${join(texts)}], inOrder: list(rowid ${order}) = list_sort(list(rowid))}
      ${page}`);
  };
  // Rows nearly always come in order by themselves, and asking for it takes three times as long.
  const unsorted = await read(empty);
  return unsorted.inOrder ? unsorted.texts : (await read(sql`ORDER BY rowid`)).texts;
}

async function numberBytes(reader: Reader, page: Sql, columns: Sql[]): Promise<Numbers[]> {
  const named = columns.map((column, index) => sql`${column} AS ${raw(`c${index}`)}`);
  const read = await readColumns<Record<string, Numbers | Lists>>(
    reader,
    sql`SELECT ${join(named)} ${page}`,
  );
  return Object.values(read).map((column) => ('offsets' in column ? column.values : column));
}

/** A number is a double, with NaN for NULL. A list is its length, and its items as they are. */
function asNumbers({ name, type }: TableColumn): Sql[] {
  const asDouble = (value: Sql): Sql => sql`coalesce(${value}::DOUBLE, 'NaN')`;
  if (!type.endsWith('[]')) return [asDouble(quoted(name))];
  return [asDouble(sql`len(${quoted(name)})`), sql`coalesce(${quoted(name)}, [])`];
}

function isText({ type }: TableColumn): boolean {
  return type.startsWith('VARCHAR');
}

/**
 * The SHA-256 of a table's rows that meet `where`, in the order in which they were added: a digest
 * of each column's digest. It rests on the values alone, and not on how DuckDB stores or prints them.
 */
export async function rowsDigest(
  reader: Reader,
  table: string,
  columns: TableColumn[],
  where: Sql,
): Promise<{ rows: number; sha256: string }> {
  const texts = columns.filter(isText).map(({ name }) => sql`${quoted(name)}::VARCHAR`);
  const numbers = columns.filter((column) => !isText(column)).flatMap(asNumbers);
  const hashes = [...texts, ...numbers].map(() => createHash('sha256'));
  // Row ids inside a transaction are too large for a JavaScript number.
  const pages = await reader.all<{ first: string; last: string; rows: number }>(sql`
    SELECT min(rowid)::VARCHAR AS first, max(rowid)::VARCHAR AS last, count(*) AS rows
    FROM ${quoted(table)} WHERE ${where} GROUP BY rowid // ${PAGE_ROWS} ORDER BY min(rowid)`);
  for (const { first, last } of pages) {
    const page = sql`FROM ${quoted(table)}
      WHERE ${where} AND rowid BETWEEN ${first}::BIGINT AND ${last}::BIGINT`;
    const parts = [
      ...(await textBytes(reader, page, texts)),
      ...(await numberBytes(reader, page, numbers)),
    ];
    parts.forEach((part, index) => hashes[index].update(part));
  }
  return {
    rows: pages.reduce((sum, page) => sum + page.rows, 0),
    sha256: sha256(hashes.map((hash) => hash.digest('hex')).join('')),
  };
}
