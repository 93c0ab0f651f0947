import { importArchives } from '../../core/archive/import.ts';
import type { Case } from '../../core/case/case.ts';
import { sql } from '../../core/case/sql.ts';
import { quietJob } from '../../core/jobs/job.ts';
import type { Selection } from '../../core/present/selection.ts';
import type { ExportedPost } from '../../core/search/export/columns.ts';
import { selectionSql } from '../../core/search/selection.ts';
import { caseOf } from '../support/cases.ts';
import { scratchFile } from '../support/scratch.ts';

export const { signal } = quietJob();

/** A JSON lines file in the export's own shape, in which every field of a post can be given. */
export function fileOf(posts: Partial<ExportedPost>[], name = 'posts.jsonl') {
  const lines = posts.map((post, index) =>
    JSON.stringify({
      id: `${index + 1}`,
      time: null,
      author: null,
      text: '',
      retweet: false,
      ...post,
    }),
  );
  return scratchFile(name, lines.join('\n'));
}

export async function caseFrom(...paths: string[]) {
  const theCase = await caseOf();
  await importArchives(theCase, paths, {}, quietJob());
  return theCase;
}

/** The ids of the matching posts, as numbers, in the order of import. */
export async function found(theCase: Case, selection: string | Selection) {
  const where = await selectionSql(
    theCase,
    typeof selection === 'string' ? { query: selection } : selection,
  );
  const rows = await theCase.all<{ id: string }>(
    sql`SELECT id FROM posts WHERE ${where} ORDER BY seq`,
  );
  return rows.map(({ id }) => Number(id));
}
