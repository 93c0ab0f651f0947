import type { Case } from '../case/case.ts';
import { inImportOrder, loadTerms } from '../case/corpus.ts';
import { readBatches } from '../case/read-columns.ts';
import { revisionOf } from '../case/results.ts';
import { sql } from '../case/sql.ts';
import type { Job } from '../jobs/job.ts';
import { move } from '../jobs/moved.ts';
import { mapTask, PARALLEL_WORKERS, warmUp } from '../jobs/pool.ts';
import { PERIOD_METHODS } from '../present/labels/periods.ts';
import { parseModel } from './model/file.ts';
import type { PostsToScore } from './model/tasks.ts';
import { findModel, type ModelSource } from './store/models.ts';
import {
  carryPredictions,
  classificationOf,
  type LabelCounts,
  savePredictions,
} from './store/predictions.ts';

/** Each worker looks at the whole vocabulary, so it must have enough to do, and they stay few. */
const POSTS_A_WORKER = 100_000;
const MOST_WORKERS = 4;

async function* withProgress(
  batches: AsyncIterable<PostsToScore>,
  report: (posts: number) => void,
): AsyncGenerator<PostsToScore> {
  let posts = 0;
  for await (const batch of batches) {
    report((posts += batch.seq.length));
    yield move(batch);
  }
}

async function classifyWith(
  theCase: Case,
  { name, text, sha256 }: ModelSource,
  revision: string,
  job: Job,
): Promise<LabelCounts> {
  const model = parseModel(text, name);
  const classify = async (
    batches: AsyncIterable<PostsToScore>,
    posts: number,
  ): Promise<LabelCounts> => {
    const workers = Math.min(
      1 + Math.floor(posts / POSTS_A_WORKER),
      PARALLEL_WORKERS,
      MOST_WORKERS,
    );
    warmUp('scoring', workers, job);
    const task = { input: { model, terms: await loadTerms(theCase, job.signal) }, workers };
    const items = withProgress(batches, (done) =>
      job.progress(`Classifying with ${name}`, done / posts),
    );
    const predictions = mapTask('scoring', 'classifyPosts', task, items, job);
    const classification = { model: name, labels: model.labels, sha256, revision };
    return savePredictions(theCase, classification, predictions, job.signal);
  };
  job.progress('Reading posts');
  const from = await inImportOrder(theCase, undefined, job.signal);
  return readBatches(theCase, sql`SELECT seq, tokens ${from}`, classify, job.signal);
}

/** Scores every post with a shipped model or one of the case's own, and stores the predictions. */
export async function classifyCase(theCase: Case, name: string, job: Job): Promise<LabelCounts> {
  const method = PERIOD_METHODS.find((known) => known === name.toLowerCase());
  if (method) return (await import('../periods/classify.ts')).classifyPeriods(theCase, method, job);
  return classifyWith(theCase, await findModel(theCase, name), await revisionOf(theCase), job);
}

/** Classifies, unless this very model has already scored these very posts. */
export async function ensureClassified(theCase: Case, name: string, job: Job): Promise<void> {
  const source = await findModel(theCase, name);
  const last = await classificationOf(theCase, source.name);
  const revision = await revisionOf(theCase);
  if (last?.sha256 === source.sha256) {
    if (last.revision === revision || (await carryPredictions(theCase, last, revision))) return;
  }
  await classifyWith(theCase, source, revision, job);
}
