import { describe, expect, test } from 'vitest';
import { measure } from '../../core/learning/evaluation/metrics.ts';
import { naiveBayes } from '../../core/learning/learners/bayes.ts';
import { LEARNER_BY_NAME } from '../../core/learning/learners/by-name.ts';
import { predictRows, scoreRows, softmax } from '../../core/learning/learners/classifier.ts';
import { balanced, classTotals, pickExamples } from '../../core/learning/learners/learner.ts';
import { logisticRegression } from '../../core/learning/learners/logistic.ts';
import { smo } from '../../core/learning/learners/smo.ts';
import { linearSvm } from '../../core/learning/learners/svm.ts';
import { transductiveSvm } from '../../core/learning/learners/transductive.ts';
import { decisionTree } from '../../core/learning/learners/tree.ts';
import { examplesOf, rowsOf } from './support.ts';

describe.each(Object.entries(LEARNER_BY_NAME))('%s', (_, learn) => {
  test.each([2, 3])('learns %i classes', (classes) => {
    const unseen = examplesOf(150, classes, 2);
    const predicted = predictRows(learn(examplesOf(90, classes, 1)), unseen.rows);
    expect(measure(unseen.labels, predicted, classes).accuracy).toBeGreaterThan(0.75);
  });

  test('gives the same plain data for the same seed', () => {
    const examples = examplesOf(30, 2, 1);
    expect(structuredClone(learn(examples, { seed: 7 }))).toEqual(learn(examples, { seed: 7 }));
  });

  test('gives finite scores for empty rows and for a class without examples', () => {
    const rows = rowsOf([
      [1, 0],
      [0, 1],
      [0, 0],
      [1, 1],
    ]);
    const scores = scoreRows(learn({ rows, labels: [0, 1, 0, 1], classes: 3 }), rows);
    expect([...scores].every(Number.isFinite)).toBe(true);
  });
});

test('the SVM agrees with ml-svm', () => {
  const examples = examplesOf(120, 2, 1);
  const { rows } = examplesOf(400, 2, 2);
  const [ours, theirs] = [linearSvm, smo].map((learn) => learn(examples, { cost: 0.1 }));
  expect(measure(predictRows(theirs, rows), predictRows(ours, rows), 2).accuracy).toBeGreaterThan(
    0.98,
  );
  const dot = (a, b) => a.weights.reduce((sum, weight, at) => sum + weight * b.weights[at], 0);
  expect(dot(ours, theirs) / Math.sqrt(dot(ours, ours) * dot(theirs, theirs))).toBeGreaterThan(
    0.97,
  );
});

test('the SVM finds the weight worked out by hand', () => {
  // For x = 1 and -1, w²/2 + 2C(1 - w)² is least at w = 4C / (1 + 4C).
  const { weights, bias } = linearSvm({ rows: rowsOf([[1], [-1]]), labels: [0, 1], classes: 2 });
  expect(weights[0]).toBeCloseTo(0.8, 2);
  expect(bias[0]).toBeCloseTo(0, 2);
});

test('logistic regression gives the share that it saw', () => {
  const labels = Array.from({ length: 400 }, (_, row) => Number(row % 4 === 0));
  const rows = rowsOf(labels.map(() => [1]));
  const scores = scoreRows(logisticRegression({ rows, labels, classes: 2 }), rows);
  expect(softmax(scores, 2)[0]).toBeCloseTo(0.75, 1);
});

test('naive Bayes follows Laplace’s rule', () => {
  const rows = rowsOf([
    [1, 0],
    [1, 1],
    [0, 1],
  ]);
  const { weights } = naiveBayes({ rows, labels: [0, 0, 1], classes: 2 });
  expect([...weights].map(Math.exp)).toEqual(
    [3 / 5, 1 / 3, 2 / 5, 2 / 3].map((p) => expect.closeTo(p)),
  );
});

test('a tree cuts between values on both sides of zero', () => {
  const rows = rowsOf([[-3], [-1], [0], [1], [3]]);
  const tree = decisionTree({ rows, labels: [0, 1, 1, 1, 2], classes: 3 });
  expect([...predictRows(tree, rowsOf([[-2.1], [-1.9], [1.9], [2.1]]))]).toEqual([0, 1, 1, 2]);
});

test('balancing gives every class the same weight', () => {
  const examples = { rows: rowsOf([[1], [1], [1], [1]]), labels: [0, 0, 0, 1], classes: 2 };
  expect(classTotals(balanced(examples))).toEqual([expect.closeTo(2), expect.closeTo(2)]);
});

test.each([
  ['SVM', linearSvm],
  ['logistic regression', logisticRegression],
])('a warm start takes the %s to the same place in fewer passes', (_, learn) => {
  const examples = examplesOf(200, 2, 1);
  const warm = { duals: new Float32Array(400), passes: 0 };
  learn(examples, { warm });
  // As if the first label were new.
  warm.duals.fill(0, 0, 2);
  warm.passes = 0;
  const cold = { duals: new Float32Array(400), passes: 0 };
  const [resumed, fresh] = [warm, cold].map((state) => learn(examples, { warm: state }));
  expect(warm.passes).toBeLessThan(cold.passes);
  expect(predictRows(resumed, examples.rows)).toEqual(predictRows(fresh, examples.rows));
});

describe('the transductive SVM', () => {
  const all = examplesOf(200, 2, 3, 0.3);
  const few = pickExamples(all, [0, 1]);

  test('learns from unlabelled rows', () => {
    const accuracy = (classifier) =>
      measure(all.labels, predictRows(classifier, all.rows), 2).accuracy;
    expect(accuracy(transductiveSvm(few, { unlabelled: all.rows }))).toBeGreaterThan(
      accuracy(linearSvm(few)) + 0.03,
    );
  });

  test('follows the positive share', () => {
    const positives = (positiveShare) =>
      predictRows(transductiveSvm(few, { unlabelled: all.rows, positiveShare }), all.rows).filter(
        (k) => k === 0,
      ).length;
    expect(positives(0.1)).toBeLessThan(60);
    expect(positives(0.9)).toBeGreaterThan(140);
  });
});
