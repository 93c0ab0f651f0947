import { type Reader, sql } from '../../case/sql.ts';
import { Refusal } from '../../errors.ts';
import { taskNamed } from '../../labels/definitions.ts';
import { formatNumber } from '../../present/format.ts';
import type { How } from '../../labels/store.ts';

/** A post as it is read for training. */
export interface TrainingPost {
  seq: number;
  text: string;
  /** The name of the file that it came from. */
  source: string;
  label: string | null;
  how: How | null;
}

export interface TaskPosts {
  task: string;
  /** In the task's order. */
  labels: string[];
  posts: TrainingPost[];
  notes: string[];
}

/** Beyond this many posts, more labels change little, and a random sample is used. */
const MOST_POSTS = 20_000;

/** Changes whenever the labels of a task's posts in play do. */
export function labelsRevision(reader: Reader, task: string): Promise<string> {
  return reader.value<string>(sql`
    SELECT count(*) || '-' || coalesce(bit_xor(md5_number(seq || label)), 0)
    FROM current_labels SEMI JOIN posts USING (seq) WHERE task = ${task}`);
}

/** A task's labelled posts, and up to `unlabelled` others, in a fixed random order. */
export async function readTaskPosts(
  reader: Reader,
  taskName: string,
  { unlabelled = 0, most = MOST_POSTS } = {},
): Promise<TaskPosts> {
  const { name: task, labels } = await taskNamed(reader, taskName);
  const shuffled = sql`md5_number(seq::VARCHAR)`;
  const labelled = await reader.all<TrainingPost>(sql`
    SELECT seq, text, sources.name AS source, label, how
    FROM (SELECT seq, label, how FROM current_labels SEMI JOIN posts USING (seq)
          WHERE task = ${task} AND how <> 'copy'
          ORDER BY how = 'thread', ${shuffled} LIMIT ${most})
      JOIN posts USING (seq) JOIN sources ON sources.id = posts.source
    ORDER BY how = 'thread', ${shuffled}`);
  if (labelled.length === 0) {
    throw new Refusal(`The task "${task}" has no labelled posts. Label or import some first.`);
  }
  const others = await reader.all<TrainingPost>(sql`
    SELECT seq, text, '' AS source, NULL AS label, NULL AS how
    FROM posts WHERE seq NOT IN (SELECT seq FROM current_labels WHERE task = ${task})
    ORDER BY ${shuffled} LIMIT ${unlabelled}`);
  const sampled = `A random ${formatNumber(most)} of the labelled posts were used.`;
  return {
    task,
    labels: labels.map(({ name }) => name),
    posts: [...labelled, ...others],
    notes: labelled.length === most ? [sampled] : [],
  };
}
