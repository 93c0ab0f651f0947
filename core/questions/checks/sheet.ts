import { writeFile } from 'node:fs/promises';
import { readSmallTable } from '../../archive/small-table.ts';
import type { Case } from '../../case/case.ts';
import { writeOutput } from '../../custody/output.ts';
import { Refusal } from '../../errors.ts';
import { toCsv } from '../../present/csv.ts';
import type { PostView } from '../../search/posts.ts';
import { recordChecks } from './shares.ts';

/** Posts go by their numbers in the case, which a spreadsheet does not round as it does ids. */
const COLUMNS = ['post', 'label', 'text'];

/** Writes posts to be checked as a CSV with an empty column of labels. */
export async function writeCheckSheet(
  theCase: Case,
  path: string,
  posts: PostView[],
): Promise<void> {
  const csv = toCsv(
    COLUMNS,
    posts.map(({ seq, text }) => [seq, '', text]),
  );
  // The byte order mark tells Excel that the file is UTF-8.
  await writeOutput(theCase, path, (temporaryPath) => writeFile(temporaryPath, `\ufeff${csv}`));
  await theCase.log('export', { format: 'spot check sheet', posts: posts.length });
}

/** Records the labels of a sheet that the analyst has filled in. */
export async function readCheckSheet(theCase: Case, model: string, path: string): Promise<void> {
  const table = await readSmallTable(path, COLUMNS);
  const [post, label] = [table.column('post'), table.column('label')];
  if (post < 0 || label < 0) throw new Refusal(`${path}: it needs the columns post and label.`);
  const answers = table.rows.flatMap((row, index) => {
    if (row[label] === '') return [];
    const digits = row[post].replace(/[\s,.](?=\d{3}\b)/g, '');
    if (/^\d+$/.test(digits)) return { seq: Number(digits), label: row[label] };
    throw new Refusal(
      `${path}, line ${table.lines[index]}: “${row[post]}” is not the number of a post.`,
    );
  });
  if (answers.length === 0) throw new Refusal(`${path}: no post has a label yet.`);
  await recordChecks(theCase, model, answers);
}
