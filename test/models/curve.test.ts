import { expect, test } from 'vitest';
import { balancedAccuracies } from '../../core/learning/evaluation/curve.ts';

test('a split that lacks a rare label is not flattered by it', () => {
  const label = (recall, support) => ({ recall, support });
  const splits = [
    [label(1, 9), label(0, 1), label(0, 0)],
    [label(0.5, 10), label(0, 0), label(0, 0)],
  ];
  expect(balancedAccuracies(splits)).toEqual([0.5, 0.25]);
});
