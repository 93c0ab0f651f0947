import { softmax } from '../learning/learners/classifier.ts';
import type { Model } from '../learning/model/model.ts';
import { type Predictions, Scorer } from '../learning/model/score.ts';
import { PERIODS } from '../present/labels/periods.ts';
import { NOT_LISTED, stemLookup } from '../text/stem-lookup.ts';
import type { AnyTerms } from '../text/terms.ts';
import type { TokenLists } from '../text/tokeniser.ts';
import { type Dictionary, periodOfStems } from './dictionary.ts';

/** What each dictionary word adds to its period's log odds. Chosen on the development events. */
const DICTIONARY_WEIGHT = 0.8;

/** Gives batches of posts their probabilities of the three periods, from their words alone. */
export function periodsByText(
  model: Model,
  terms: AnyTerms,
  dictionary: Dictionary,
): (tokens: TokenLists) => Pick<Predictions, 'probabilities' | 'unfamiliar'> {
  const scorer = new Scorer(model, terms);
  const periodOf = stemLookup(periodOfStems(dictionary), terms);
  return (tokens) => {
    const { probabilities, unfamiliar } = scorer.predict(tokens);
    const scores = probabilities.map(Math.log);
    for (let row = 0; row < unfamiliar.length; row++) {
      for (let at = tokens.offsets[row]; at < tokens.offsets[row + 1]; at++) {
        const period = periodOf(tokens.values[at]);
        if (period !== NOT_LISTED) scores[row * PERIODS.length + period] += DICTIONARY_WEIGHT;
      }
    }
    return { probabilities: softmax(scores, PERIODS.length), unfamiliar };
  };
}
