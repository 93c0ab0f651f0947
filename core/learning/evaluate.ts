import type { Case } from '../case/case.ts';
import { findResults, revisionOf, saveResult } from '../case/results.ts';
import { type Reader, sql } from '../case/sql.ts';
import { Refusal } from '../errors.ts';
import type { Job } from '../jobs/job.ts';
import { runTask } from '../jobs/pool.ts';
import type { ExperimentName } from '../present/models/choices.ts';
import type { ExperimentResult } from '../present/models/results.ts';
import type { ExperimentOptions } from './experiments/experiment.ts';
import { findModel } from './store/models.ts';
import { listOwnModels } from './store/own-models.ts';
import { labelsRevision, readTaskPosts } from './store/training-set.ts';
import { readRequest } from './train.ts';

export const EXPERIMENT = 'experiment';
/** These train hundreds of times, so they take a random sample of a large task. */
const MOST_POSTS: Partial<Record<ExperimentName, number>> = {
  features: 4000,
  transductive: 2000,
  learners: 4000,
};

export interface StoredExperiment extends ExperimentResult {
  notes: string[];
  labelsRevision: string;
}

/** Runs one of the papers' experiments on a task's labels, and keeps the result. */
export async function evaluateCase(
  theCase: Case,
  options: ExperimentOptions,
  job: Job,
): Promise<StoredExperiment> {
  const { experiment, secondTask, model } = options;
  const request = await readRequest(theCase, options.task, options.recipe, MOST_POSTS[experiment]);
  const { task } = request.given;
  const source = model === undefined ? undefined : await findModel(theCase, model);
  const own = await listOwnModels(theCase);
  if (own.some((mine) => mine.name === source?.name && mine.task === task)) {
    throw new Refusal(`"${model}" learned from these very labels. Its own card has fair scores.`);
  }
  const second = secondTask === undefined ? undefined : await readTaskPosts(theCase, secondTask);
  const tested = await labelsRevision(theCase, task);
  const revision = await revisionOf(theCase);
  const input = { ...request, options, second, model: source };
  const value = {
    ...(await runTask('learning', 'runExperiment', input, job)),
    labelsRevision: tested,
  };
  const result = {
    kind: EXPERIMENT,
    name: `${experiment} ${task}`,
    options: { ...options, task },
    value,
    revision,
  };
  await theCase.write('evaluate', options, (transaction) => saveResult(transaction, result));
  return value;
}

/** The last run of an experiment on a task, and whether the labels have changed since. */
export async function lastExperiment(
  reader: Reader,
  experiment: ExperimentName,
  task: string,
): Promise<(StoredExperiment & { stale: boolean }) | null> {
  const named = sql`kind = ${EXPERIMENT} AND name = ${`${experiment} ${task}`}`;
  const [last] = await findResults<ExperimentOptions, StoredExperiment>(reader, named, 1);
  if (!last) return null;
  return {
    ...last.value,
    stale: last.value.labelsRevision !== (await labelsRevision(reader, task)),
  };
}
