import { appendFile, writeFile } from 'node:fs/promises';
import type { Case } from '../../case/case.ts';
import { empty, sql } from '../../case/sql.ts';
import { writeOutput } from '../../custody/output.ts';
import { type Cell, toCsv } from '../../present/csv.ts';
import { UNSURE } from '../../present/labels/queries.ts';
import type { Redactor } from '../../report/redaction/redactor.ts';
import { redactorFor } from '../../report/redaction/rules.ts';
import { taskNamed } from '../definitions.ts';

const HEADER = ['id', 'task', 'label', 'how', 'who', 'time', 'model', 'note', 'text'] as const;
type LabelRow = Record<(typeof HEADER)[number], string>;

const POSTS_A_PAGE = 50_000;
/** Lets a spreadsheet know that the file is UTF-8. */
const BYTE_ORDER_MARK = '\ufeff';

function cellsOf(row: LabelRow, redactor?: Redactor): Cell[] {
  if (!redactor) return HEADER.map((column) => row[column]);
  const kept = { id: redactor.postId(row.id), who: '', how: row.how, time: row.time };
  return HEADER.map((column) => (kept as Partial<LabelRow>)[column] ?? redactor.text(row[column]));
}

/** Writes the standing labels of one task or all as CSV, and returns how many there were. */
export async function exportLabels(
  theCase: Case,
  path: string,
  options: { task?: string; redact?: boolean },
): Promise<number> {
  const task = options.task === undefined ? undefined : await taskNamed(theCase, options.task);
  const redactor = options.redact ? await redactorFor(theCase) : undefined;
  const last = await theCase.value<number>(sql`SELECT coalesce(max(seq), 0) FROM labels`);
  const labels = await writeOutput(theCase, path, async (file) => {
    await writeFile(file, `${BYTE_ORDER_MARK}${HEADER.join(',')}\r\n`);
    let written = 0;
    for (let first = 0; first <= last; first += POSTS_A_PAGE) {
      const rows = await theCase.all<LabelRow>(sql`
        SELECT id, task, coalesce(label, ${UNSURE}) AS label, how, who, given.time,
          coalesce(model, '') AS model, coalesce(note, '') AS note, text
        FROM standing_labels given JOIN posts USING (seq)
        WHERE seq >= ${first} AND seq < ${first + POSTS_A_PAGE}
          ${task ? sql`AND task = ${task.name}` : empty}
        ORDER BY seq, task`);
      const cells = rows.map((row) => cellsOf(row, redactor));
      const page = toCsv([...HEADER], cells);
      if (rows.length > 0) await appendFile(file, `${page.slice(page.indexOf('\n') + 1)}\r\n`);
      written += rows.length;
    }
    return written;
  });
  await theCase.log('export labels', { task: task?.name, redact: options.redact, labels });
  return labels;
}
