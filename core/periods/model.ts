import { softmax } from '../learning/learners/classifier.ts';
import type { Model } from '../learning/model/model.ts';
import { type Predictions, scoreCorpus } from '../learning/model/score.ts';
import { PERIODS } from '../present/labels/periods.ts';
import type { Corpus } from '../text/corpus.ts';
import { type Dictionary, periodOfStems } from './dictionary.ts';

/** What each dictionary word adds to its period's log odds. Chosen on the development events. */
const DICTIONARY_WEIGHT = 0.8;
const NOT_LISTED = -1;

/** Each post's probabilities of the three periods, from its words alone. */
export function periodsByText(
  model: Model,
  { size, tokens, terms }: Corpus,
  dictionary: Dictionary,
): Pick<Predictions, 'probabilities' | 'unfamiliar'> {
  const { probabilities, unfamiliar } = scoreCorpus(model, { tokens, terms });
  const scores = probabilities.map(Math.log);
  const periodOfStem = periodOfStems(dictionary);
  const periodOf = Int8Array.from(terms.stems, (stem) => periodOfStem.get(stem) ?? NOT_LISTED);
  for (let row = 0; row < size; row++) {
    for (let at = tokens.offsets[row]; at < tokens.offsets[row + 1]; at++) {
      const period = periodOf[tokens.values[at]];
      if (period !== NOT_LISTED) scores[row * PERIODS.length + period] += DICTIONARY_WEIGHT;
    }
  }
  return { probabilities: softmax(scores, PERIODS.length), unfamiliar };
}
