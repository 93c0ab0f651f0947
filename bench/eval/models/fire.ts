/** The experiments of Power et al., and the shipped filters, on posts that no model has learned from. */
import { foldsOf, validate } from '../../../core/learning/evaluation/validation.ts';
import {
  compareTransductive,
  PAPER_GROUPS,
  searchFeatures,
} from '../../../core/learning/experiments/power.ts';
import { shippedModel } from '../../../core/learning/model/shipped.ts';
import { trainerForTask } from '../../../core/learning/training/basis.ts';
import { type RecipeChoices, recipeOf } from '../../../core/learning/training/recipe.ts';
import { formatPercent } from '../../../core/present/format.ts';
import type { Row } from '../suite.ts';
import { readDisasterWords, scoreOnDisasterWords } from './disaster-words.ts';
import { against, postsOf } from './rows.ts';

/** The paper's accuracies for the SVM and the transductive SVM, on its own posts (its Table 3). */
const PAPER_TRANSDUCTIVE = ['0.616, 0.641', '0.691, 0.737', '0.686, 0.724', '0.691, 0.740'];
const measure = 'balanced accuracy';

export function* fireRows(data: string): Generator<Row> {
  const posts = postsOf(readDisasterWords(data, 'fire'), ['real', 'other']);
  const tenFold = (choices: RecipeChoices): number => {
    const { trainer } = trainerForTask(recipeOf(choices), 'fire', posts, []);
    return validate(trainer, foldsOf(posts, 1)).metrics.balancedAccuracy;
  };
  const test = 'fire.csv, 10-fold';
  const own = tenFold({ features: 'power', groups: PAPER_GROUPS });
  yield { test: `${test}: the paper’s features`, measure, paper: 0.845, ours: own };
  const [best] = searchFeatures(posts);
  yield {
    test: `${test}: best of 63, ${best.groups.join(' + ')}`,
    measure: 'accuracy',
    paper: 0.845,
    ours: best.accuracy.mean,
  };
  yield {
    test: `${test}: ours, labels alone`,
    measure,
    baseline: 0.887,
    ours: tenFold({ start: [] }),
  };
  yield {
    test: `${test}: ours, from the shipped models`,
    measure,
    paper: 0.845,
    baseline: 0.887,
    ...against(0.93, tenFold({})),
  };

  const compared = compareTransductive(posts, { groups: PAPER_GROUPS, seed: 1 });
  for (const [at, { share, svm, transductive }] of compared.entries()) {
    yield {
      test: `fire.csv, ${formatPercent(share)} labelled: SVM, transductive SVM`,
      measure: 'accuracy',
      paper: PAPER_TRANSDUCTIVE[at],
      ours: `${svm.mean.toFixed(3)}, ${transductive.mean.toFixed(3)}`,
    };
  }
  const shipped = scoreOnDisasterWords('fire', shippedModel('fire'), data);
  yield {
    test: 'Shipped fire on fire.csv',
    measure,
    baseline: 0.71,
    ...against(0.88, shipped.value),
  };
}

export function* literalRows(data: string): Generator<Row> {
  const { test, value } = scoreOnDisasterWords('literal', shippedModel('literal'), data);
  yield { test: `Shipped literal on ${test}`, measure, ours: value };
}
