import { createHash } from 'node:crypto';
import type { Case } from '../case/case.ts';
import { revisionOf } from '../case/results.ts';
import { joinBatches, scanPosts } from '../case/scan-posts.ts';
import { type Reader, sql } from '../case/sql.ts';
import { hazardOf } from '../hazards/guess.ts';
import type { Job } from '../jobs/job.ts';
import { mapTask, runTask, streamTask } from '../jobs/pool.ts';
import { ensureClassified } from '../learning/classify.ts';
import { readModelText } from '../learning/model/file.ts';
import { shippedModel, shippedPath } from '../learning/model/shipped.ts';
import {
  type Classification,
  classificationOf,
  type LabelCounts,
  type PredictedBatch,
  savePredictions,
} from '../learning/store/predictions.ts';
import { type PeriodMethod, PERIODS } from '../present/labels/periods.ts';
import { type Dictionary, dictionaryOf } from './dictionary.ts';

const POSTS_A_BATCH = 20_000;

export async function caseDictionary(reader: Reader): Promise<Dictionary> {
  return dictionaryOf(reader, (await hazardOf(reader)).name);
}

/** The run that would be made now. Its digest covers the dictionary as well as the model. */
async function currentRun(
  reader: Reader,
  method: PeriodMethod,
  dictionary: Dictionary,
): Promise<Classification> {
  const hash = createHash('sha256').update(JSON.stringify(dictionary));
  if (method === 'period') hash.update(readModelText(shippedPath(method)));
  const revision = await revisionOf(reader);
  return { model: method, labels: [...PERIODS], sha256: hash.digest('hex'), revision };
}

async function byModel(
  theCase: Case,
  dictionary: Dictionary,
  job: Job,
): Promise<AsyncIterable<PredictedBatch> | PredictedBatch[]> {
  const model = shippedModel('period');
  const byText = await scanPosts(
    theCase,
    { columns: ['time'], feature: 'periods', stage: 'Placing posts before, during and after' },
    job,
    ({ batches, posts, terms, workers }) => {
      const task = { input: { model, terms, dictionary }, workers };
      return joinBatches(mapTask('periods', 'readPeriods', task, batches, job), posts);
    },
  );
  return byText ? streamTask('periods', 'settlePeriods', byText, job) : [];
}

async function* byRules(
  theCase: Case,
  dictionary: Dictionary,
  job: Job,
): AsyncGenerator<PredictedBatch> {
  const last = await theCase.value<number>(sql`SELECT coalesce(max(seq), 0) FROM posts`);
  for (let first = 0; first <= last; first += POSTS_A_BATCH) {
    job.progress('Scoring with Tweet4act’s rules', first / (last + 1));
    const posts = await theCase.all<{ seq: number; text: string }>(
      sql`SELECT seq, text FROM posts WHERE seq >= ${first} AND seq < ${first + POSTS_A_BATCH}`,
      job.signal,
    );
    const seq = Uint32Array.from(posts, (post) => post.seq);
    const texts = posts.map(({ text }) => text);
    yield runTask('periods', 'predictByRules', { seq, texts, dictionary }, job);
  }
}

/** Gives every post a period, stored as the predictions of a model named after the method. */
export async function classifyPeriods(
  theCase: Case,
  method: PeriodMethod,
  job: Job,
): Promise<LabelCounts> {
  const dictionary = await caseDictionary(theCase);
  const run = await currentRun(theCase, method, dictionary);
  const batches = await (method === 'period' ? byModel : byRules)(theCase, dictionary, job);
  return savePredictions(theCase, run, batches, job.signal);
}

/**
 * Classifies, unless these very posts have been scored with this very dictionary. The chart and the
 * transitions leave chatter out, so it also makes sure that `informative` has run.
 */
export async function ensurePeriods(theCase: Case, method: PeriodMethod, job: Job): Promise<void> {
  await ensureClassified(theCase, 'informative', job);
  const last = await classificationOf(theCase, method);
  const { sha256, revision } = await currentRun(theCase, method, await caseDictionary(theCase));
  if (last?.sha256 === sha256 && last.revision === revision) return;
  await classifyPeriods(theCase, method, job);
}
