import fc from 'fast-check';
import { expect, test } from 'vitest';
import { learningCurve } from '../../core/learning/evaluation/curve.ts';
import { stratifiedFolds, stratifiedOrder } from '../../core/learning/evaluation/folds.ts';
import { measure, spreadOf } from '../../core/learning/evaluation/metrics.ts';
import { fitSharpness, precisionRecall } from '../../core/learning/evaluation/probabilities.ts';
import { foldsOf, validate } from '../../core/learning/evaluation/validation.ts';
import { searchFeatures } from '../../core/learning/experiments/power.ts';
import { indices } from '../../core/learning/learners/rows.ts';
import { recipeOf } from '../../core/learning/training/recipe.ts';
import { Trainer } from '../../core/learning/training/trainer.ts';
import { readCurve } from '../../core/present/models/results.ts';
import { seededRandom } from '../../core/random.ts';
import { labelled, topicPosts } from './support.ts';

test('metrics match a hand-worked example', () => {
  const metrics = measure([0, 0, 0, 0, 1, 1], [0, 0, 0, 1, 1, 0], 3);
  expect(metrics.confusion).toEqual([
    [3, 1, 0],
    [1, 1, 0],
    [0, 0, 0],
  ]);
  expect(metrics.accuracy).toBeCloseTo(4 / 6);
  expect(metrics.balancedAccuracy).toBeCloseTo((3 / 4 + 1 / 2) / 2);
  expect(metrics.macroF1).toBeCloseTo((3 / 4 + 1 / 2) / 2);
  expect(metrics.weightedF1).toBeCloseTo((4 * (3 / 4) + 2 * (1 / 2)) / 6);
  expect(spreadOf([1, 2, 3])).toEqual({ mean: 2, deviation: 1 });
});

test('folds test every row once, and never split a group', () => {
  const row = fc.record({ label: fc.nat(2), group: fc.nat(30) });
  fc.assert(
    fc.property(fc.array(row, { minLength: 1, maxLength: 60 }), (rows) => {
      const folds = stratifiedFolds(
        rows.map(({ label }) => label),
        10,
        1,
        rows.map(({ group }) => group),
      );
      expect(folds.flatMap((fold) => fold.test).sort((a, b) => a - b)).toEqual(
        indices(rows.length),
      );
      for (const { train, test: tested } of folds) {
        const groups = new Set(tested.map((at) => rows[at].group));
        expect(train.filter((at) => groups.has(rows[at].group))).toEqual([]);
      }
    }),
  );
});

test('folds and growing samples keep the classes’ shares', () => {
  const labels = indices(100).map((row) => Number(row < 20));
  const rare = (rows) => rows.filter((row) => labels[row] === 1).length;
  expect(stratifiedFolds(labels).map((fold) => rare(fold.test))).toEqual(Array(10).fill(2));
  expect(rare(stratifiedOrder(indices(100), labels, 1).slice(0, 25))).toBe(5);
});

test('labels spread over a thread are learned from and never tested', () => {
  const posts = { ...labelled(topicPosts(40)), spread: indices(40).map((row) => row >= 30) };
  const folds = foldsOf(posts, 1);
  expect(Math.max(...folds.flatMap((fold) => fold.test))).toBe(29);
  expect(folds[0].train).toContain(39);
});

test.each([
  { features: 'afterword' },
  { features: 'words', select: 20 },
  { features: 'win-aung', informative: 'a' },
])('random labels score no better than chance with %o', (choices) => {
  const random = seededRandom(5);
  const posts = labelled(
    topicPosts(200).map(({ text }) => ({ text, label: random() < 0.5 ? 'a' : 'b' })),
  );
  const { metrics } = validate(new Trainer(posts, recipeOf(choices)), foldsOf(posts, 1));
  expect(metrics.balancedAccuracy).toBeLessThan(0.6);
});

test('a learning curve rises in steps of 5%, with a spread', () => {
  const { points } = learningCurve(
    'svm',
    new Trainer(labelled(topicPosts(100)), recipeOf({ features: 'power' })),
  );
  expect(points.map(({ labels }) => labels)).toEqual(indices(20).map((step) => 4 * (step + 1)));
  expect(points[19].mean).toBeGreaterThan(points[0].mean + 0.2);
  expect(points[0].deviation).toBeGreaterThan(0);
});

test('a curve is read as rising, level or unsteady', () => {
  const read = (meanAt, deviation = 0.02) =>
    readCurve({
      name: '',
      points: indices(20).map((at) => ({ labels: 10 * (at + 1), mean: meanAt(at + 1), deviation })),
    });
  expect(read((step) => 0.6 + 0.05 * Math.log2(step))).toMatch(/should help.*about 5 points/);
  expect(read((step) => Math.min(0.8, 0.5 + 0.1 * step))).toMatch(/hardly help/);
  expect(read(() => 0.8, 0.2)).toMatch(/^Label more/);
});

test('calibration finds the factor that made the labels', () => {
  const random = seededRandom(1);
  const margins = indices(4000).map(() => 2 * random() - 1);
  const truth = margins.map((margin) => Number(random() > 1 / (1 + Math.exp(-3 * margin))));
  const scores = Float32Array.from(margins.flatMap((margin) => [margin, 0]));
  expect(fitSharpness(scores, truth, 2)).toBeCloseTo(3, 0);
});

test('precision and recall are counted at each threshold', () => {
  const probabilities = Float32Array.from([0.9, 0.7, 0.6, 0.2].flatMap((p) => [p, 1 - p]));
  const points = precisionRecall(probabilities, [0, 1, 0, 0], 0);
  expect(points).toContainEqual({ threshold: 0.8, precision: 1, recall: 1 / 3, posts: 1 });
  expect(points).toContainEqual({ threshold: 0.6, precision: 2 / 3, recall: 2 / 3, posts: 3 });
});

test('the search ranks all 63 combinations, and finds the group that tells', () => {
  const posts = topicPosts(40).map(({ text }, row) =>
    row % 4 < 2
      ? { text: `${text} @someone`, label: 'reply' }
      : { text: `${text} https://a.example`, label: 'news' },
  );
  const ranked = searchFeatures(labelled(posts));
  expect(new Set(ranked.map(({ groups }) => groups.join())).size).toBe(63);
  expect(ranked[0]).toMatchObject({ groups: ['mentions'], accuracy: { mean: 1 } });
  expect(ranked.find(({ groups }) => groups.join() === 'unigrams').accuracy.mean).toBeLessThan(
    0.75,
  );
});
