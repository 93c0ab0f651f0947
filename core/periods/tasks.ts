import { move } from '../jobs/moved.ts';
import type { Model } from '../learning/model/model.ts';
import { winners } from '../learning/learners/classifier.ts';
import type { PredictedBatch } from '../learning/store/predictions.ts';
import { PERIODS } from '../present/labels/periods.ts';
import type { PostCorpus } from '../text/corpus.ts';
import type { AnyTerms } from '../text/terms.ts';
import { type Dictionary, periodOfStems } from './dictionary.ts';
import { periodsByText } from './model.ts';
import { type PeriodScore, scoreByRules } from './rules.ts';
import { withTimeline } from './timeline.ts';

const POSTS_A_BATCH = 2 ** 16;

type ByText = Omit<PredictedBatch, 'predicted'> & Pick<PostCorpus, 'time'>;

export function readPeriods(input: {
  model: Model;
  terms: AnyTerms;
  dictionary: Dictionary;
}): (posts: Pick<PostCorpus, 'seq' | 'tokens' | 'time'>) => ByText {
  const periodsOf = periodsByText(input.model, input.terms, input.dictionary);
  return ({ seq, tokens, time }) => move({ seq, time, ...periodsOf(tokens) });
}

/** Weighs what the posts' words say against the timeline of them all. */
export function* settlePeriods(posts: ByText): Generator<PredictedBatch> {
  const all = withTimeline(posts.probabilities, posts.time);
  for (let start = 0; start < posts.seq.length; start += POSTS_A_BATCH) {
    const end = start + POSTS_A_BATCH;
    const probabilities = all.slice(start * PERIODS.length, end * PERIODS.length);
    yield move({
      seq: posts.seq.slice(start, end),
      predicted: winners(probabilities, PERIODS.length),
      probabilities,
      unfamiliar: posts.unfamiliar.slice(start, end),
    });
  }
}

export function explainPeriods({
  texts,
  dictionary,
}: {
  texts: string[];
  dictionary: Dictionary;
}): PeriodScore[] {
  const periodOfStem = periodOfStems(dictionary);
  return texts.map((text) => scoreByRules(text, periodOfStem));
}

/** Probabilities are each period's share of the points. A post with no points is unfamiliar. */
export function predictByRules(input: {
  seq: Uint32Array;
  texts: string[];
  dictionary: Dictionary;
}): PredictedBatch {
  const scored = explainPeriods(input);
  const shares = scored.flatMap(({ scores }) => {
    const total = scores.pre + scores.during + scores.post;
    return PERIODS.map((period) => (total > 0 ? scores[period] / total : 1 / PERIODS.length));
  });
  return {
    seq: input.seq,
    predicted: Uint8Array.from(scored, ({ period }) => PERIODS.indexOf(period)),
    probabilities: Float32Array.from(shares),
    unfamiliar: Uint8Array.from(scored, ({ reasons }) => Number(reasons.length === 0)),
  };
}
