import type { Case } from '../case/case.ts';
import { revisionOf } from '../case/results.ts';
import { scanPosts } from '../case/scan-posts.ts';
import type { Job } from '../jobs/job.ts';
import { mapTask } from '../jobs/pool.ts';
import { PERIOD_METHODS } from '../present/labels/periods.ts';
import { parseModel } from './model/file.ts';
import { findModel, type ModelSource } from './store/models.ts';
import {
  carryPredictions,
  classificationOf,
  type LabelCounts,
  savePredictions,
} from './store/predictions.ts';

function classifyWith(
  theCase: Case,
  { name, text, sha256 }: ModelSource,
  revision: string,
  job: Job,
): Promise<LabelCounts> {
  const model = parseModel(text, name);
  const classification = { model: name, labels: model.labels, sha256, revision };
  const stage = `Classifying with ${name}`;
  job.progress(stage);
  return scanPosts(
    theCase,
    { columns: [], feature: 'scoring', stage },
    job,
    ({ batches, terms, workers }) => {
      const task = { input: { model, terms }, workers };
      const predictions = mapTask('scoring', 'classifyPosts', task, batches, job);
      return savePredictions(theCase, classification, predictions, job.signal);
    },
  );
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
