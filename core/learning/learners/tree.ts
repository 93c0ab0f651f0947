import { type Random, seededRandom } from '../../random.ts';
import type { Split, Tree, TreeClassifier } from './classifier.ts';
import type { Examples, Learner } from './learner.ts';
import { indices, valueAt } from './rows.ts';

export interface Growth {
  deepest: number;
  /** How many of the columns that occur at a node are tried there. */
  tried: (occurring: number) => number;
  random: Random;
}

type Entry = { row: number; value: number };
type Candidate = Pick<Split, 'column' | 'threshold'> & { purity: number };

const DEEPEST = 60;
const LEAST_GAIN = 1e-9;

/** The sum of squared class weights over their total: the higher, the lower the Gini impurity. */
function purityOf(totals: number[]): number {
  let sum = 0;
  let squares = 0;
  for (const total of totals) {
    sum += total;
    squares += total * total;
  }
  return sum > LEAST_GAIN ? squares / sum : 0;
}

/** The non-zero values of the columns that are to be tried at a node. */
function entriesByColumn(
  { rows }: Examples,
  members: number[],
  { tried, random }: Growth,
): Map<number, Entry[]> {
  const { offsets, columns, values } = rows;
  const seen = new Uint8Array(rows.width);
  const occurring: number[] = [];
  for (const row of members) {
    for (let at = offsets[row]; at < offsets[row + 1]; at++) {
      if (seen[columns[at]] === 0) occurring.push(columns[at]);
      seen[columns[at]] = 1;
    }
  }
  const share = tried(occurring.length) / occurring.length;
  const entries = new Map<number, Entry[]>();
  for (const column of occurring) {
    if (share >= 1 || random() < share) entries.set(column, []);
    else seen[column] = 0;
  }
  for (const row of members) {
    for (let at = offsets[row]; at < offsets[row + 1]; at++) {
      if (seen[columns[at]]) entries.get(columns[at])?.push({ row, value: values[at] });
    }
  }
  return entries;
}

/** Sweeps a column from each end towards 0, so that the rows that lack it are never visited. */
function bestCut(
  { labels, weights }: Examples,
  column: number,
  entries: Entry[],
  totals: number[],
): Candidate {
  let best: Candidate = { column, threshold: 0, purity: 0 };
  for (const sign of [1, -1]) {
    const side = entries.filter(({ value }) => sign * value > 0);
    side.sort((a, b) => sign * (b.value - a.value));
    const passed = totals.map(() => 0);
    const left = [...totals];
    side.forEach(({ row, value }, index) => {
      passed[labels[row]] += weights?.[row] ?? 1;
      left[labels[row]] -= weights?.[row] ?? 1;
      const next = side[index + 1]?.value ?? 0;
      if (next === value) return;
      const purity = purityOf(passed) + purityOf(left);
      if (purity > best.purity) best = { column, threshold: (value + next) / 2, purity };
    });
  }
  return best;
}

/** A classification tree (Breiman et al. 1984) on sparse rows. Leaves vote their class shares. */
export function growTree(examples: Examples, growth: Growth): Tree {
  const { rows, labels, classes, weights } = examples;
  const tree: Tree = [];
  const grow = (members: number[], depth: number): number => {
    const totals = new Array<number>(classes).fill(0);
    for (const row of members) totals[labels[row]] += weights?.[row] ?? 1;
    const sum = totals.reduce((a, b) => a + b) || 1;
    const node = tree.push({ votes: totals.map((total) => total / sum) }) - 1;
    if (depth === growth.deepest || totals.filter((total) => total > 0).length < 2) return node;

    let best: Candidate = { column: -1, threshold: 0, purity: purityOf(totals) + LEAST_GAIN };
    for (const [column, entries] of entriesByColumn(examples, members, growth)) {
      const cut = bestCut(examples, column, entries, totals);
      if (cut.purity > best.purity) best = cut;
    }
    const { column, threshold } = best;
    if (column < 0) return node;
    const sides: [number[], number[]] = [[], []];
    for (const row of members) sides[Number(valueAt(rows, row, column) > threshold)].push(row);
    const [low, high] = sides.map((side) => grow(side, depth + 1));
    tree[node] = { column, threshold, low, high };
    return node;
  };
  const counted = indices(rows.size).filter((row) => (weights?.[row] ?? 1) > 0);
  grow(counted, 0);
  return tree;
}

/** Tries every column at each node. */
export function fullGrowth(deepest = DEEPEST): Growth {
  return { deepest, tried: (occurring) => occurring, random: seededRandom(1) };
}

/** Multiplies a tree's votes. */
export function weighVotes(tree: Tree, factor: number): Tree {
  return tree.map((node) =>
    'votes' in node ? { votes: node.votes.map((vote) => vote * factor) } : node,
  );
}

export const decisionTree: Learner<TreeClassifier> = (examples) => ({
  kind: 'trees',
  classes: examples.classes,
  trees: [growTree(examples, fullGrowth())],
});
