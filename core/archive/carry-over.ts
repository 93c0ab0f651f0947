import { sql } from '../case/sql.ts';
import type { Transaction } from '../case/transaction.ts';
import { findNamed, listTasks } from '../labels/definitions.ts';
import { addLabels, type How } from '../labels/store.ts';
import type { Source } from './sources.ts';

interface LabelGroup {
  task: string;
  how: How;
  who: string;
  label: string;
  seqs: number[];
}

/** Labels that came from reading a post. A file gives its own again, and threads are found anew. */
const OWN_LABELS = sql`FROM current_labels WHERE how IN ('check', 'post', 'copy')`;

/** Before a source's posts are removed, notes which records the analyst has worked on. */
export async function rememberWork(transaction: Transaction, source: number): Promise<void> {
  await transaction.run(sql`
    INSERT INTO withdrawn_posts
    SELECT seq, source, position, copy_key FROM imported_posts
    WHERE source = ${source} AND seq IN (SELECT seq ${OWN_LABELS} UNION SELECT seq FROM post_notes)`);
}

/** Gives the posts of a file that is imported again their labels and notes, if their text is the same. */
export async function carryOverWork(
  transaction: Transaction,
  before: Source,
  now: Source,
): Promise<void> {
  const renumbered = sql`
    SELECT old.seq, post.seq AS new_seq FROM withdrawn_posts old
    JOIN imported_posts post USING (position, copy_key)
    WHERE old.source = ${before.id} AND post.source = ${now.id}`;
  await transaction.run(sql`
    INSERT INTO post_notes SELECT new_seq, starred, note FROM post_notes JOIN (${renumbered}) USING (seq)`);
  const groups = await transaction.all<LabelGroup>(sql`
    SELECT task, how, who, label, list(new_seq ORDER BY new_seq) AS seqs
    FROM (${OWN_LABELS}) JOIN (${renumbered}) USING (seq) GROUP BY ALL ORDER BY ALL`);
  const tasks = await listTasks(transaction);
  for (const { label, ...group } of groups) {
    if (!findNamed(findNamed(tasks, group.task)?.labels ?? [], label)) continue;
    await addLabels(transaction, {
      ...group,
      labels: label,
      note: `from withdrawn source ${before.id}`,
    });
  }
}
