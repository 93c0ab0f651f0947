import { z } from 'zod';
import { type Reader, sql } from '../case/sql.ts';
import type { Transaction } from '../case/transaction.ts';
import { Refusal } from '../errors.ts';
import { UNSURE } from '../present/labels/queries.ts';

/** A column with more values than this holds free text or ids, and no labels. */
const MOST_LABELS = 200;

const name = z.string().trim().min(1, 'must not be empty').max(200);

export const taskSchema = z.object({
  name,
  question: z.string().trim().default(''),
  labels: z.array(z.object({ name, criteria: z.string().trim().default('') })).min(1),
});

/** A question that the analyst answers for each post, with one of the labels. */
export type LabelTask = z.output<typeof taskSchema>;

/** Names match whatever their case and spacing. */
export function nameKey(text: string): string {
  return text.trim().replace(/\s+/g, ' ').toLowerCase();
}

export function findNamed<Named extends { name: string }>(
  items: readonly Named[],
  wanted: string,
): Named | undefined {
  return items.find((item) => nameKey(item.name) === nameKey(wanted));
}

/** In the order in which they were first defined. */
export async function listTasks(reader: Reader): Promise<LabelTask[]> {
  const rows = await reader.all<{ newest: string }>(sql`
    SELECT last(definition ORDER BY id) AS newest FROM task_versions
    GROUP BY name HAVING newest IS NOT NULL ORDER BY min(id)`);
  return rows.map(({ newest }) => JSON.parse(newest) as LabelTask);
}

export async function taskNamed(reader: Reader, wanted: string): Promise<LabelTask> {
  const tasks = await listTasks(reader);
  const task = findNamed(tasks, wanted);
  if (task) return task;
  const known = tasks.map((each) => each.name).join(', ');
  const advice = known ? `Choose from ${known}.` : 'This case has no labelling tasks yet.';
  throw new Refusal(`There is no task "${wanted}". ${advice}`);
}

/** The task's own spelling of a label, or null for "unsure". */
export function labelNamed(task: LabelTask, wanted: string): string | null {
  if (nameKey(wanted) === UNSURE) return null;
  const label = findNamed(task.labels, wanted);
  if (label) return label.name;
  const known = task.labels.map((each) => each.name).join(', ');
  throw new Refusal(`The task "${task.name}" has no label "${wanted}". Choose from ${known}.`);
}

export async function storeTask(transaction: Transaction, task: LabelTask): Promise<void> {
  await transaction.run(sql`
    INSERT INTO task_versions
    VALUES (nextval('task_version_ids'), ${task.name}, ${JSON.stringify(task)})`);
}

const CATCH_ALL =
  /^(other|others|none|no|n|false|0|negative|irrelevant|unrelated|off.?topic|no[nt][ _-].*)$/;

function isCatchAll(label: { name: string }): boolean {
  return CATCH_ALL.test(nameKey(label.name));
}

/** The task of this name, made or extended so that it has all of `labels`. */
export async function ensureTask(
  transaction: Transaction,
  taskName: string,
  labels: Iterable<string>,
): Promise<LabelTask> {
  const known = findNamed(await listTasks(transaction), taskName);
  const task = known ?? { name: taskName.trim(), question: '', labels: [] };
  const before = task.labels.length;
  for (const label of labels) {
    if (nameKey(label) === UNSURE || findNamed(task.labels, label)) continue;
    if (task.labels.push({ name: label.trim(), criteria: '' }) > MOST_LABELS) {
      throw new Refusal(
        `The task "${task.name}" would have over ${MOST_LABELS} labels. Is this the right column?`,
      );
    }
  }
  // The first label is the one that is looked for by default.
  if (!known) task.labels.sort((a, b) => Number(isCatchAll(a)) - Number(isCatchAll(b)));
  if (!known || task.labels.length > before) await storeTask(transaction, task);
  return task;
}
