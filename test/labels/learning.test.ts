import { expect, test } from 'vitest';
import { assess, shareInterval } from '../../core/labels/learn/assess.ts';
import { Basis } from '../../core/labels/learn/examples.ts';
import { poolFeatures } from '../../core/labels/learn/features.ts';
import { fitRanker, inOfferOrder, margins } from '../../core/labels/learn/ranker.ts';
import { fitBayesRanker } from '../../core/labels/learn/relevancer.ts';
import { indices } from '../../core/learning/learners/rows.ts';
import { corpusOf } from '../../core/text/corpus.ts';
import { storyPosts } from './posts.ts';

const posts = storyPosts(50);
const texts = posts.map(({ text }) => text);
const corpus = corpusOf(texts);
const features = poolFeatures(corpus);
const isWater = (row: number) => posts[row].story === 'water';
const examples = indices(8).map((row) => ({ row, sought: isWater(row) }));
const top = (marginOf: Float32Array) => inOfferOrder(indices(200), marginOf, 'likely').slice(0, 50);

test('one example is enough to bring its story to the top', () => {
  const ranker = fitRanker(features.rows, examples.slice(0, 1));
  expect(top(margins(ranker, features.rows)).filter(isWater).length).toBeGreaterThan(45);
});

test('naive Bayes ranks too, with one of the paper’s smoothing values', () => {
  const ranker = fitBayesRanker(corpus, examples);
  expect(top(ranker.marginsIn(corpus)).every(isWater)).toBe(true);
  expect((ranker.smoothing * 19) / 2).toBeCloseTo(Math.round((ranker.smoothing * 19) / 2));
});

test('posts get the same margins outside the pool as inside it', () => {
  const ranker = fitRanker(features.rows, examples);
  const outside = features.marginsIn(corpusOf(texts.toReversed()), ranker).reverse();
  margins(ranker, features.rows).forEach((margin, row) =>
    expect(outside[row]).toBeCloseTo(margin, 3),
  );
});

test('the most uncertain posts are those nearest the boundary', () => {
  expect(inOfferOrder([0, 1, 2], [2, -0.1, -1], 'uncertain')).toEqual([1, 2, 0]);
});

test('Wilson’s interval for 5 of 20 is 0.112 to 0.469', () => {
  const { low, high } = shareInterval(5, 20);
  expect([low.toFixed(3), high.toFixed(3)]).toEqual(['0.112', '0.469']);
});

const decided = (rows: number[], basis: number, thread = 0) =>
  rows.map((row) => ({ row, sought: isWater(row), basis, decision: thread || row + 1, thread }));
const assessed = (labelled: ReturnType<typeof decided>, group = Uint32Array.from(indices(200))) =>
  assess({ rows: features.rows, group, labelled, given: [] });
const checks = indices(20).map((row) => 100 + row);

test('chosen posts alone give no score and no estimate', () => {
  expect(assessed(decided(indices(80), Basis.own))).toEqual({
    checks: 0,
    hits: 0,
    curve: [],
    unfoundShare: null,
  });
});

test('spot checks score the model and give the share still unfound', () => {
  const { curve, unfoundShare } = assessed([
    ...decided(indices(60), Basis.own),
    ...decided(checks, Basis.check),
  ]);
  expect(curve.at(-1)).toMatchObject({ decisions: 60, f1: 1 });
  expect(unfoundShare?.low).toBeLessThan(0.25);
  expect(unfoundShare?.high).toBeGreaterThan(0.25);
});

test('the scored model learns nothing from a check’s thread or near-copies', () => {
  const water = indices(100).filter(isWater);
  const inThread = [...decided(water, Basis.thread, 7), ...decided(checks, Basis.check, 7)];
  expect(assessed(inThread).curve).toEqual([]);
  const byStory = Uint32Array.from(indices(200), (row) => row % 4);
  expect(
    assessed([...decided(water, Basis.own), ...decided(checks, Basis.check)], byStory).curve,
  ).toEqual([]);
});
