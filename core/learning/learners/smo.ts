import SVM from 'ml-svm';
import { Refusal } from '../../errors.ts';
import { countOf } from '../../present/format.ts';
import { seededRandom } from '../../random.ts';
import type { LinearClassifier } from './classifier.ts';
import type { Learner } from './learner.ts';
import { denseRows } from './rows.ts';
import { oneAgainstRest } from './svm.ts';

/** ml-svm works on dense rows and a full kernel matrix, and does not finish 3,000 posts. */
export const MOST_SMO_POSTS = 1000;
/** Platt's (1998) tolerance. */
const TOLERANCE = 1e-3;
const QUIET_PASSES = 3;

/** A linear SVM by sequential minimal optimisation (Platt 1998). Rows all count the same. */
export const smo: Learner<LinearClassifier> = (examples, { cost = 1, seed = 1 } = {}) => {
  const { rows, labels } = examples;
  if (rows.size > MOST_SMO_POSTS) {
    const most = countOf(MOST_SMO_POSTS, 'post');
    throw new Refusal(`SMO can learn from at most ${most}. Choose the linear SVM.`);
  }
  const used = [...new Set(rows.columns)];
  const dense = denseRows(rows, used);
  return oneAgainstRest(examples, (k) => {
    const solver = new SVM({
      C: cost,
      tol: TOLERANCE,
      maxPasses: QUIET_PASSES,
      maxIterations: Infinity,
      kernel: 'linear',
      whitening: false,
      random: seededRandom(seed),
    });
    const signs = Array.from(labels, (label) => (label === k ? 1 : -1));
    solver.train(dense, signs);
    const { W, b } = solver.toJSON();
    const plane = new Float64Array(rows.width + 1);
    used.forEach((column, place) => (plane[column] = W[place]));
    plane[rows.width] = b;
    return plane;
  });
};
