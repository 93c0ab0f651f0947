import { type Reader, sql } from '../case/sql.ts';
import type { LabelTask } from './definitions.ts';

/** The posts in play that have one label, by how they came by it. */
export interface LabelCount {
  /** Null for "unsure". */
  label: string | null;
  read: number;
  spread: number;
  imported: number;
  total: number;
}

/** One count for each of the task's labels, and one for "unsure" if any post is. */
export async function countLabels(reader: Reader, task: LabelTask): Promise<LabelCount[]> {
  const counts = await reader.all<LabelCount>(sql`
    SELECT label, count_if(how IN ('post', 'check')) AS read,
      count_if(how IN ('copy', 'thread')) AS spread, count_if(how = 'import') AS imported,
      count(*) AS total
    FROM standing_labels SEMI JOIN posts USING (seq) WHERE task = ${task.name} GROUP BY label`);
  const none = { read: 0, spread: 0, imported: 0, total: 0 };
  return [
    ...task.labels.map(
      ({ name }) => counts.find(({ label }) => label === name) ?? { label: name, ...none },
    ),
    ...counts.filter(({ label }) => label === null),
  ];
}
