import { testSplit } from '../../../core/learning/evaluation/validation.ts';
import { indices } from '../../../core/learning/learners/rows.ts';
import type { Model } from '../../../core/learning/model/model.ts';
import { shippedModel } from '../../../core/learning/model/shipped.ts';
import { recipeOf } from '../../../core/learning/training/recipe.ts';
import { Trainer } from '../../../core/learning/training/trainer.ts';
import { distinct } from '../../../scripts/models/design.ts';
import { readHumAid } from '../datasets.ts';
import type { Row } from '../suite.ts';
import { against, postsOf } from './rows.ts';

/** Chosen on a fifth of the training side. */
const RECIPE = recipeOf({ learner: 'logistic', balance: 'half', fewestPosts: 2 });

export function* humAidRows(data: string): Generator<Row> {
  const examples = distinct(readHumAid(data));
  const labels = [...new Set(examples.map(({ label }) => label))].sort();
  const posts = postsOf(examples, labels);
  const [train, test] = ['train', 'dev'].map((side) =>
    indices(examples.length).filter((row) => examples[row].side === side),
  );
  const score = (starts: Model[]): number =>
    testSplit(new Trainer(posts, RECIPE, { starts }), { train, test }).weightedF1;
  const row = { measure: 'weighted F1', paper: 'about 0.76, BERT', baseline: 0.738 };
  yield { test: 'HumAID, train to dev: labels alone', ...row, ours: score([]) };
  yield {
    test: 'HumAID, train to dev: from the shipped type model',
    ...row,
    ...against(0.76, score([shippedModel('type')])),
  };
}
