import type { Case } from '../../case/case.ts';
import { readColumns } from '../../case/read-columns.ts';
import { sql } from '../../case/sql.ts';
import { Transaction } from '../../case/transaction.ts';
import { Refusal } from '../../errors.ts';
import { labelNamed, type LabelTask, taskNamed } from '../definitions.ts';
import { Basis, type Evidence } from '../learn/examples.ts';

/** A task, and the one of its labels that is being looked for. */
export interface Goal {
  task: LabelTask;
  label: string;
  criteria: string;
}

/** The label sought is by default the task's first. */
export async function goalOf(theCase: Case, taskName: string, wanted?: string): Promise<Goal> {
  const task = await taskNamed(theCase, taskName);
  const name = wanted === undefined ? task.labels.at(0)?.name : labelNamed(task, wanted);
  const label = task.labels.find((each) => each.name === name);
  if (!label) throw new Refusal(`Choose one of the labels of "${task.name}" to look for.`);
  return { task, label: label.name, criteria: label.criteria };
}

/** The best-founded label of each labelled text. */
export function readEvidence(theCase: Case, { task, label }: Goal): Promise<Evidence> {
  const query = sql`
    WITH labelled AS (
        SELECT copy_key, label, decision, CASE WHEN label IS NULL THEN ${Basis.unsure}
          WHEN how = 'check' THEN ${Basis.check} WHEN how = 'copy' THEN ${Basis.copy}
          WHEN how = 'thread' THEN ${Basis.thread} ELSE ${Basis.own} END AS basis
        FROM standing_labels JOIN posts USING (seq) WHERE task = ${task.name}),
      threaded AS (
        SELECT copy_key, max(decision) AS thread
        FROM labels JOIN decisions ON id = decision JOIN posts USING (seq)
          ANTI JOIN undone_decisions USING (decision)
        WHERE task = ${task.name} AND how = 'thread' GROUP BY copy_key)
    SELECT copy_key AS copyKey, label IS NOT DISTINCT FROM ${label} AS sought, decision,
      basis::UTINYINT AS basis, coalesce(thread, 0) AS thread
    FROM labelled LEFT JOIN threaded USING (copy_key)
    QUALIFY row_number() OVER (PARTITION BY copy_key ORDER BY basis, decision DESC, label) = 1
    ORDER BY decision, hash(copy_key)`;
  // The analyst goes on labelling meanwhile, so the passes of the read must share one snapshot.
  return theCase.connected(async (connection) => {
    await connection.run('BEGIN');
    return readColumns<Evidence>(new Transaction(connection, {}), query);
  });
}
