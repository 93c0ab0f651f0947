import { softmax } from '../../../learning/learners/classifier.ts';
import type { Model } from '../../../learning/model/model.ts';
import { Scorer } from '../../../learning/model/score.ts';
import { shippedModel } from '../../../learning/model/shipped.ts';
import type { AnyTerms } from '../../../text/terms.ts';
import type { TokenLists } from '../../../text/tokeniser.ts';

/** What these know from other events lets a few labels say "like needs, unlike sympathy". */
const PRIOR_MODELS = ['type', 'informative', 'source', 'relief'];
/** Keeps a logarithm finite. */
const LEAST_PROBABILITY = 1e-12;

export function priorModels(): Model[] {
  return PRIOR_MODELS.map(shippedModel);
}

/** Gives two columns for each label of each model: the posts' probabilities, and their logarithms. */
export function priorReader(
  terms: AnyTerms,
  models = priorModels(),
): (tokens: TokenLists) => Float32Array[] {
  const scorers = models.map((model) => ({
    scorer: new Scorer(model, terms),
    labels: model.labels,
  }));
  return (tokens) =>
    scorers.flatMap(({ scorer, labels }) => {
      const probabilities = softmax(scorer.scores(tokens), labels.length);
      return labels.flatMap((_, k) => {
        const plain = new Float32Array(tokens.offsets.length - 1);
        const logarithms = new Float32Array(plain.length);
        for (let row = 0; row < plain.length; row++) {
          plain[row] = probabilities[row * labels.length + k];
          logarithms[row] = Math.log(plain[row] + LEAST_PROBABILITY);
        }
        return [plain, logarithms];
      });
    });
}
