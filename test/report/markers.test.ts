import { expect, test } from 'vitest';
import { captionsOf, stretchesWithin } from '../../core/present/markers.ts';

const placed = (...moments: [label: string, at: number][]) =>
  captionsOf(
    moments.map(([label, at]) => ({ label, at })),
    [0, 100],
  ).map(({ marker, row, align }) => `${marker.label} ${row} ${align}`);

test('close captions stack, and far ones share a row', () => {
  expect(placed(['Warning', 40], ['Impact', 42], ['1', 41], ['All-clear', 70])).toEqual([
    'Warning 0 center',
    'Impact 1 center',
    '1 2 center',
    'All-clear 0 center',
  ]);
});

test('a run of warnings is named once, and captions at the ends turn inwards', () => {
  expect(placed(['Warning', 0], ['Warning', 2], ['Impact', 100])).toEqual([
    'Warning 0 left',
    'Impact 0 right',
  ]);
});

test('a gap between distant archives does not grey the chart', () => {
  const gap = { label: 'Gap', at: 5, to: 95 };
  expect(stretchesWithin([gap], [0, 100])).toEqual([]);
  expect(stretchesWithin([gap], [0, 8])).toEqual([{ label: 'Gap', at: 5, to: 8 }]);
});
