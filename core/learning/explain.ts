import { type Reader, sql } from '../case/sql.ts';
import { Refusal } from '../errors.ts';
import type { Job } from '../jobs/job.ts';
import { runTask } from '../jobs/pool.ts';
import { PERIOD_METHODS } from '../present/labels/periods.ts';
import type { Explanation } from './model/explain.ts';
import { SHIPPED_MODELS } from './model/shipped.ts';
import { findModel } from './store/models.ts';

export type ModelExplanation = Explanation & { model: string };

/** What some models make of a text, and which words led each there. */
export async function explainWith(
  reader: Reader,
  names: string[],
  text: string,
  job: Job,
): Promise<ModelExplanation[]> {
  if (PERIOD_METHODS.some((method) => names.includes(method))) {
    throw new Refusal('Periods are explained by the periods command, and on the Label screen.');
  }
  // Workers keep the shipped models, so only the case's own are sent.
  const models = await Promise.all(
    names.map(async (name) =>
      SHIPPED_MODELS.includes(name) ? { name, text: '' } : findModel(reader, name),
    ),
  );
  return runTask('learning', 'explain', { models, text }, job);
}

/** The predictions that a post has, each with the words that drove it. */
export async function explainPost(
  reader: Reader,
  seq: number,
  job: Job,
): Promise<ModelExplanation[]> {
  const post = await reader.first<{ text: string }>(sql`SELECT text FROM posts WHERE seq = ${seq}`);
  if (!post) return [];
  const runs = await reader.all<{ model: string }>(sql`
    SELECT model FROM predictions
    WHERE seq = ${seq} AND NOT list_contains(${[...PERIOD_METHODS]}, model) ORDER BY model`);
  const names = runs.map(({ model }) => model);
  return explainWith(reader, names, post.text, job);
}
