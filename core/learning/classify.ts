import type { Case } from '../case/case.ts';
import { readWithTerms } from '../case/corpus.ts';
import { revisionOf } from '../case/results.ts';
import { sql } from '../case/sql.ts';
import type { Job } from '../jobs/job.ts';
import { PARALLEL_WORKERS, streamTask } from '../jobs/pool.ts';
import { PERIOD_METHODS } from '../present/labels/periods.ts';
import type { PostCorpus } from '../text/corpus.ts';
import { parseModel } from './model/file.ts';
import { findModel, type ModelSource } from './store/models.ts';
import {
  classificationOf,
  type LabelCounts,
  type PredictedBatch,
  savePredictions,
} from './store/predictions.ts';
import type { PostsToScore } from './tasks.ts';

/** A worker needs its own copy of the vocabulary, so it must have enough to do, and they stay few. */
const POSTS_A_WORKER = 100_000;
const MOST_WORKERS = 4;

/** The workers take the batches in turn, so the predictions come in the posts' order. */
async function* scoreInWorkers(posts: PostsToScore, job: Job): AsyncGenerator<PredictedBatch> {
  const wanted = Math.ceil(posts.seq.length / POSTS_A_WORKER);
  const workers = Math.min(wanted, PARALLEL_WORKERS, MOST_WORKERS);
  const streams = Array.from({ length: workers }, (_, worker) =>
    streamTask('learning', 'classifyPosts', { ...posts, worker, workers }, job)[
      Symbol.asyncIterator
    ](),
  );
  try {
    for (;;) {
      const round = await Promise.all(streams.map((stream) => stream.next()));
      if (round.every(({ done }) => done)) return;
      for (const step of round) if (!step.done) yield step.value;
    }
  } finally {
    for (const stream of streams) await stream.return?.();
  }
}

async function classifyWith(
  theCase: Case,
  { name, text, sha256 }: ModelSource,
  job: Job,
): Promise<LabelCounts> {
  const model = parseModel(text, name);
  job.progress('Reading posts');
  const revision = await revisionOf(theCase);
  const posts = await readWithTerms<Pick<PostCorpus, 'seq' | 'tokens'>>(
    theCase,
    sql`SELECT seq, tokens FROM posts`,
    job.signal,
  );
  const batches = scoreInWorkers({ model, ...posts }, job);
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
