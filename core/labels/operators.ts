import { type Reader, sql, type Sql } from '../case/sql.ts';
import { storedFilter } from '../clusters/filter/run.ts';
import { Refusal } from '../errors.ts';
import type { Operators } from '../search/operator.ts';
import {
  findNamed,
  labelNamed,
  type LabelTask,
  listTasks,
  nameKey,
  taskNamed,
} from './definitions.ts';

/** Reads `TASK=LABEL`. Either name may itself hold an equals sign. */
async function taskAndLabel(reader: Reader, value: string): Promise<[LabelTask, string | null]> {
  const tasks = await listTasks(reader);
  const named = tasks.find(({ name }) => nameKey(value).startsWith(`${nameKey(name)}=`));
  const task = named ?? (await taskNamed(reader, value.split('=')[0]));
  const label = value.split('=').slice(task.name.split('=').length).join('=');
  return [task, labelNamed(task, label)];
}

/** The labels meant by `TASK=LABEL`, by a task alone or by a label alone. */
async function labelsMeant(value: string, reader: Reader): Promise<Sql> {
  const tasks = await listTasks(reader);
  const whole = findNamed(tasks, value);
  if (whole) return sql`task = ${whole.name} AND label IS NOT NULL`;
  const spellings = tasks.flatMap(({ labels }) => findNamed(labels, value)?.name ?? []);
  if (spellings.length > 0) return sql`list_contains(${spellings}, label)`;
  const [task, label] = await taskAndLabel(reader, value);
  return sql`task = ${task.name} AND label IS NOT DISTINCT FROM ${label}::VARCHAR`;
}

export const operators: Operators = {
  label: {
    example: 'label:needs=relevant',
    help: 'Posts that a person gave this label. A task alone finds all of its labelled posts.',
    toSql: async (value, reader) =>
      sql`seq IN (SELECT seq FROM standing_labels WHERE ${await labelsMeant(value, reader)})`,
  },
  likely: {
    example: 'likely:needs=relevant',
    help: 'Posts that have this label or, by its last ranking, probably deserve it.',
    async toSql(value, reader) {
      const [task, label] = await taskAndLabel(reader, value);
      const ranked = sql`SELECT seq FROM ranked_posts WHERE task = ${task.name} AND label = ${label}`;
      if (await reader.first(sql`${ranked} LIMIT 1`)) return sql`seq IN (${ranked} AND likely)`;
      throw new Refusal(`The posts have not been ranked for "${value}". Rank them first.`);
    },
  },
  tweet4act: {
    example: 'tweet4act:kept',
    help: 'Posts that the Tweet4act filter kept as typical of the archive.',
    async toSql(value, reader) {
      if (nameKey(value) !== 'kept') throw new Refusal('Write tweet4act:kept, or -tweet4act:kept.');
      if (await storedFilter(reader)) return sql`seq IN (FROM filtered_posts)`;
      throw new Refusal('The filter has not been run on this case. Run it first.');
    },
  },
  thread: {
    example: 'thread:12',
    help: 'Posts in this information thread.',
    async toSql(value, reader) {
      const members = sql`SELECT seq FROM thread_posts WHERE thread = ${Number(value)}`;
      if (/^\d+$/.test(value) && (await reader.first(sql`${members} LIMIT 1`))) {
        return sql`seq IN (${members})`;
      }
      throw new Refusal(`There is no thread "${value}". The Label screen lists them by number.`);
    },
  },
};
