import type { Progress } from '../jobs/job.ts';
import { move } from '../jobs/moved.ts';
import type { PostCorpus } from '../text/corpus.ts';
import type { ModelExplanation } from './explain.ts';
import { explainText } from './model/explain.ts';
import type { Model } from './model/model.ts';
import { Scorer } from './model/score.ts';
import type { PredictedBatch } from './store/predictions.ts';
import { modelOf } from './training/prepare.ts';

export { runExperiment } from './experiments/run.ts';
export { lexiconOfPosts } from './knowledge/case-lexicon.ts';
export { trainFurther, trainNew } from './training/tasks.ts';

const BATCH_POSTS = 2 ** 15;

export type PostsToScore = { model: Model } & Pick<PostCorpus, 'seq' | 'tokens' | 'terms'>;

/** Scores every `workers`th batch of posts, starting with the batch numbered `worker`. */
export function* classifyPosts(
  {
    model,
    seq,
    tokens,
    terms,
    worker,
    workers,
  }: PostsToScore & { worker: number; workers: number },
  progress: Progress,
): Generator<PredictedBatch> {
  const scorer = new Scorer(model, terms);
  for (let start = worker * BATCH_POSTS; start < seq.length; start += workers * BATCH_POSTS) {
    progress(`Classifying with ${model.card.name}`, start / seq.length);
    const end = Math.min(seq.length, start + BATCH_POSTS);
    const offsets = tokens.offsets.subarray(start, end + 1);
    yield move({
      ...scorer.predict({ offsets, values: tokens.values }),
      seq: seq.slice(start, end),
    });
  }
}

export function explain(input: {
  models: { name: string; text: string }[];
  text: string;
}): ModelExplanation[] {
  return input.models.map((source) => ({
    model: source.name,
    ...explainText(modelOf(source), input.text),
  }));
}
