import { rm, writeFile } from 'node:fs/promises';
import type { Case } from '../../case/case.ts';
import { join, sql } from '../../case/sql.ts';
import { quoted } from '../../custody/schema.ts';
import type { Export } from './stream.ts';

/** The database writes Parquet, from a passing file of the rows as they are to be exported. */
export async function writeParquet(
  source: Export,
  path: string,
  theCase: Case,
  signal: AbortSignal,
): Promise<void> {
  const staged = `${path}.rows`;
  const types = source.columns.map(({ type }, index) => sql`${quoted(`${index}`)}: ${type}`);
  const names = source.columns.map(
    ({ name }, index) => sql`${quoted(`${index}`)} AS ${quoted(name)}`,
  );
  // The reader takes a path as a pattern.
  const pattern = staged.replace(/[*?[]/g, '[$&]');
  try {
    await writeFile(staged, source.pieces);
    await theCase.all(
      sql`COPY (SELECT ${join(names)} FROM read_json(${pattern}, columns = {${join(types)}},
            format = 'newline_delimited', hive_partitioning = false))
          TO ${path} (FORMAT parquet, COMPRESSION snappy)`,
      signal,
    );
  } finally {
    await rm(staged, { force: true });
  }
}
