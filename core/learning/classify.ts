import type { Case } from '../case/case.ts';
import { loadTerms } from '../case/corpus.ts';
import { readColumns } from '../case/read-columns.ts';
import { revisionOf } from '../case/results.ts';
import { sql } from '../case/sql.ts';
import type { Job } from '../jobs/job.ts';
import { streamTask } from '../jobs/pool.ts';
import { PERIOD_METHODS } from '../present/labels/periods.ts';
import type { PostCorpus } from '../text/corpus.ts';
import { parseModel } from './model/file.ts';
import { findModel, type ModelSource } from './store/models.ts';
import { classificationOf, type LabelCounts, savePredictions } from './store/predictions.ts';

async function classifyWith(
  theCase: Case,
  { name, text, sha256 }: ModelSource,
  job: Job,
): Promise<LabelCounts> {
  const model = parseModel(text, name);
  job.progress('Reading posts');
  const revision = await revisionOf(theCase);
  const posts = await readColumns<Pick<PostCorpus, 'seq' | 'tokens'>>(
    theCase,
    sql`SELECT seq, tokens FROM posts`,
    job.signal,
  );
  const terms = await loadTerms(theCase, job.signal);
  const batches = streamTask('learning', 'classifyPosts', { model, ...posts, terms }, job);
  const classification = { model: name, labels: model.labels, sha256, revision };
  return savePredictions(theCase, classification, batches, job.signal);
}

/** Scores every post with a shipped model or one of the case's own, and stores the predictions. */
export async function classifyCase(theCase: Case, name: string, job: Job): Promise<LabelCounts> {
  const method = PERIOD_METHODS.find((known) => known === name.toLowerCase());
  if (method) return (await import('../periods/classify.ts')).classifyPeriods(theCase, method, job);
  return classifyWith(theCase, await findModel(theCase, name), job);
}

/** Classifies, unless this very model has already scored these very posts. */
export async function ensureClassified(theCase: Case, name: string, job: Job): Promise<void> {
  const source = await findModel(theCase, name);
  const last = await classificationOf(theCase, source.name);
  if (last?.sha256 === source.sha256 && last.revision === (await revisionOf(theCase))) return;
  await classifyWith(theCase, source, job);
}
