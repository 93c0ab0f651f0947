import type { Model } from '../learning/model/model.ts';
import { winners } from '../learning/learners/classifier.ts';
import type { PredictedBatch } from '../learning/store/predictions.ts';
import { PERIODS } from '../present/labels/periods.ts';
import type { PostCorpus } from '../text/corpus.ts';
import { type Dictionary, periodOfStems } from './dictionary.ts';
import { periodsByText } from './model.ts';
import { type PeriodScore, scoreByRules } from './rules.ts';
import { withTimeline } from './timeline.ts';

export function predictPeriods({
  model,
  corpus,
  dictionary,
}: {
  model: Model;
  corpus: PostCorpus;
  dictionary: Dictionary;
}): PredictedBatch {
  const { probabilities: byText, unfamiliar } = periodsByText(model, corpus, dictionary);
  const probabilities = withTimeline(byText, corpus.time);
  const predicted = winners(probabilities, PERIODS.length);
  return { seq: corpus.seq, predicted, probabilities, unfamiliar };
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
