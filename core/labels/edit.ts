import type { z } from 'zod';
import type { Case } from '../case/case.ts';
import { sql } from '../case/sql.ts';
import { Refusal, WrongUsage } from '../errors.ts';
import { UNSURE } from '../present/labels/queries.ts';
import { undoWhere } from './decide.ts';
import {
  findNamed,
  type LabelTask,
  listTasks,
  nameKey,
  storeTask,
  taskNamed,
  taskSchema,
} from './definitions.ts';

function checked(given: z.input<typeof taskSchema>): LabelTask {
  const parsed = taskSchema.safeParse(given);
  if (!parsed.success) throw new WrongUsage('A task needs a name, and so does each of its labels.');
  const keys = parsed.data.labels.map(({ name }) => nameKey(name));
  const repeated = keys.find((key, index) => keys.indexOf(key) < index);
  if (repeated) throw new WrongUsage(`The label "${repeated}" is given twice.`);
  if (keys.includes(UNSURE)) {
    throw new WrongUsage(`Every task already offers "${UNSURE}", so it cannot be a label.`);
  }
  if (keys.length < 2) throw new WrongUsage('A task needs at least two labels to choose between.');
  return parsed.data;
}

/** Makes a task, or with `replace` changes the one of that name. A label that is in use stays. */
export function saveTask(
  theCase: Case,
  given: z.input<typeof taskSchema>,
  { replace = false } = {},
): Promise<LabelTask> {
  const wanted = checked(given);
  return theCase.write('task', wanted, async (transaction) => {
    const known = findNamed(await listTasks(transaction), wanted.name);
    if (known && !replace) throw new Refusal(`There is already a task "${known.name}".`);
    const name = known?.name ?? wanted.name;
    const used = await transaction.all<{ name: string }>(sql`
      SELECT DISTINCT label AS name
      FROM labels JOIN decisions ON id = decision ANTI JOIN undone_decisions USING (decision)
      WHERE task = ${name} AND label IS NOT NULL`);
    const lost = used.find((label) => !findNamed(wanted.labels, label.name));
    if (lost) {
      throw new Refusal(`Posts have been given the label "${lost.name}", so it has to stay.`);
    }
    const labels = wanted.labels.map((label) => ({ ...label, ...findNamed(used, label.name) }));
    const task = { ...wanted, name, labels };
    await storeTask(transaction, task);
    return task;
  });
}

/** Undoes all of a task's decisions and drops it from the list. They stay on record. */
export function removeTask(theCase: Case, taskName: string): Promise<void> {
  return theCase.write('remove task', { task: taskName }, async (transaction) => {
    const { name } = await taskNamed(transaction, taskName);
    await undoWhere(transaction, sql`task = ${name}`);
    await transaction.run(sql`DELETE FROM ranked_posts WHERE task = ${name}`);
    await transaction.run(
      sql`INSERT INTO task_versions VALUES (nextval('task_version_ids'), ${name}, NULL)`,
    );
  });
}
