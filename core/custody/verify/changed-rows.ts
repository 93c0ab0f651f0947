import { type Reader, sql } from '../../case/sql.ts';
import { countOf } from '../../present/format.ts';
import { quoted, type TableColumn } from '../schema.ts';
import { rowMark } from '../seal.ts';

const MOST_NAMED = 10;

interface Difference {
  seq: number;
  id: string | null;
  source: string | null;
  position: number | null;
  fate: 'has changed' | 'was added' | 'was removed';
  total: number;
}

function postOf({ seq, id, source, position }: Difference): string {
  if (id === null) return `number ${seq}`;
  return `${id} (${source ?? 'unknown source'}, record ${position})`;
}

/**
 * Sentences that name the posts whose rows in `table` differ from their marks. There are none where
 * the marks cannot tell: if no row matches, they were made by a DuckDB that hashes in another way.
 */
export async function nameChangedRows(
  reader: Reader,
  table: string,
  columns: TableColumn[],
  subject: string,
): Promise<string[]> {
  if (!columns.some(({ name }) => name === 'seq')) return [];
  const found = await reader.all<Difference>(sql`
    WITH was AS (SELECT seq, mark FROM row_marks WHERE table_name = ${table}),
      now AS (SELECT seq, ${rowMark(columns)} AS mark FROM ${quoted(table)}),
      differing AS (
        SELECT seq, bool_or(gone) AS gone, bool_or(NOT gone) AS come FROM (
          SELECT seq, true AS gone FROM (FROM was EXCEPT ALL FROM now)
          UNION ALL SELECT seq, false FROM (FROM now EXCEPT ALL FROM was))
        GROUP BY seq)
    SELECT seq, post.id, source.name AS source, position, count(*) OVER () AS total,
      CASE WHEN gone AND come THEN 'has changed' WHEN gone THEN 'was removed' ELSE 'was added' END AS fate
    FROM differing LEFT JOIN imported_posts post USING (seq)
      LEFT JOIN imported_sources source ON source.id = post.source
    WHERE (SELECT count(*) FROM was) <= ${MOST_NAMED} OR EXISTS (FROM was INTERSECT FROM now)
    ORDER BY seq LIMIT ${MOST_NAMED}`);
  const sentences = found.map((row) => `${subject} ${postOf(row)} ${row.fate}.`);
  const others = (found.at(0)?.total ?? 0) - found.length;
  return others > 0
    ? [...sentences, `The same holds for ${countOf(others, 'more post')}.`]
    : sentences;
}
