import { move } from '../../jobs/moved.ts';
import type { PostCorpus } from '../../text/corpus.ts';
import type { PackedTerms } from '../../text/terms.ts';
import type { PredictedBatch } from '../store/predictions.ts';
import type { Model } from './model.ts';
import { Scorer } from './score.ts';

export type PostsToScore = Pick<PostCorpus, 'seq' | 'tokens'>;

export function classifyPosts(input: {
  model: Model;
  terms: PackedTerms;
}): (posts: PostsToScore) => PredictedBatch {
  const scorer = new Scorer(input.model, input.terms);
  return ({ seq, tokens }) => move({ ...scorer.predict(tokens), seq });
}
