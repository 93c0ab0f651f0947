import { expect, test } from 'vitest';
import { assess, shareInterval } from '../../core/labels/learn/assess.ts';
import { Basis } from '../../core/labels/learn/examples.ts';
import { foldedMargins } from '../../core/labels/learn/features/folded.ts';
import { poolFeatures } from '../../core/labels/learn/features/pool.ts';
import { inOfferOrder, offeredRows } from '../../core/labels/learn/offer-order.ts';
import { bestPosts } from '../../core/labels/learn/rank.ts';
import { fitRanker } from '../../core/labels/learn/ranker.ts';
import { bayesMargins, fitBayesRanker } from '../../core/labels/learn/relevancer.ts';
import { scoreRows } from '../../core/learning/learners/classifier.ts';
import { indices } from '../../core/learning/learners/rows.ts';
import { DAY } from '../../core/present/format.ts';
import { postsPerCheck } from '../../core/present/labels/checks.ts';
import { corpusOf } from '../../core/text/corpus.ts';
import { storyPosts } from './posts.ts';

const posts = storyPosts(50);
const texts = posts.map(({ text }) => text);
const corpus = corpusOf(texts);
const time = Float64Array.from(texts, (_, row) => (row % 7 ? (row * DAY) / 20 : NaN));
const features = poolFeatures({ ...corpus, time });
const isWater = (row: number) => posts[row].story === 'water';
const examples = indices(8).map((row) => ({ row, sought: isWater(row) }));
const top = (marginOf: Float32Array) => inOfferOrder(indices(200), marginOf, 'likely').slice(0, 50);

test('one example is enough to bring its story to the top', () => {
  const ranker = fitRanker(features.rows, examples.slice(0, 1));
  expect(top(scoreRows(ranker, features.rows)).filter(isWater).length).toBeGreaterThan(45);
});

test('one need brings up another in other words, before goods that were handed out', () => {
  const pool = corpusOf([
    'We need drinking water and blankets',
    'Volunteers handed out water and blankets',
    'No electricity or food since Monday, running out of everything',
    ...texts.filter((_, row) => !isWater(row)),
  ]);
  const { rows } = poolFeatures({ ...pool, time: new Float64Array(pool.size).fill(NaN) });
  const examples = [0, 1].map((row) => ({ row, sought: row === 0 }));
  const margins = scoreRows(fitRanker(rows, examples), rows);
  expect(inOfferOrder(indices(pool.size).slice(1), margins, 'likely')[0]).toBe(2);
});

test('naive Bayes ranks too, with one of the paper’s smoothing values', () => {
  const ranker = fitBayesRanker(corpus, examples);
  expect(top(bayesMargins(ranker, corpus.terms)(corpus)).every(isWater)).toBe(true);
  expect((ranker.smoothing * 19) / 2).toBeCloseTo(Math.round((ranker.smoothing * 19) / 2));
});

test('posts get the same margins outside the pool as inside it', () => {
  const ranker = fitRanker(features.rows, examples);
  const { tokens, terms } = corpusOf(texts.toReversed());
  const marginsOf = foldedMargins(features.fold(ranker), terms);
  const outside = marginsOf({ tokens, time: time.toReversed() }).reverse();
  scoreRows(ranker, features.rows).forEach((margin, row) =>
    expect(outside[row]).toBeCloseTo(margin, 3),
  );
});

test('the most uncertain posts are those nearest the boundary', () => {
  expect(inOfferOrder([0, 1, 2], [2, -0.1, -1], 'uncertain')).toEqual([1, 2, 0]);
});

test('a near-copy is offered once, and placed by the label of the post that was read', () => {
  const read = (row: number, sought: boolean) => ({
    row,
    sought,
    basis: Basis.own,
    decision: 1,
    thread: 0,
  });
  const queue = {
    group: Uint32Array.of(0, 0, 2, 2, 4, 4),
    labelled: [read(0, false), read(2, true)],
    marginOf: Float32Array.of(0.5, 0.5, -0.2, -0.2, 0.1, 0.2),
  };
  expect(offeredRows(queue, 'likely', 10)).toEqual([3, 5, 1]);
});

test('spot checks thin out while the queue keeps finding, once there are enough for an estimate', () => {
  const reads = (finds: number) => indices(300).map((read) => read >= 300 - finds);
  expect(postsPerCheck({ reads: reads(90), checks: 9 })).toBe(10);
  expect(postsPerCheck({ reads: reads(90), checks: 10 })).toBe(90);
  expect(postsPerCheck({ reads: reads(3), checks: 10 })).toBe(10);
});

test('a ranking has the known posts first, and none that a person ruled out', () => {
  const { order, ...counts } = bestPosts({ scores: Float64Array.of(-1, 1e6, -1e6, 0.5, 0, 2) });
  expect([...order]).toEqual([1, 5, 3, 4, 0]);
  expect(counts).toEqual({ known: 1, likely: 3 });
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
