import type { LearnerName } from '../../present/models/choices.ts';
import { naiveBayes } from './bayes.ts';
import { adaBoost } from './boosting.ts';
import { randomForest } from './forest.ts';
import type { Learner } from './learner.ts';
import { logisticRegression } from './logistic.ts';
import { smo } from './smo.ts';
import { linearSvm } from './svm.ts';
import { transductiveSvm } from './transductive.ts';
import { decisionTree } from './tree.ts';

export const LEARNER_BY_NAME: Record<LearnerName, Learner> = {
  svm: linearSvm,
  logistic: logisticRegression,
  smo,
  bayes: naiveBayes,
  tree: decisionTree,
  forest: randomForest,
  boosting: adaBoost,
  transductive: transductiveSvm,
};
