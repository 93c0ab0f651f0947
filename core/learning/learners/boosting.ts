import { predictRows, type Tree, type TreeClassifier } from './classifier.ts';
import type { Learner } from './learner.ts';
import { fullGrowth, growTree } from './tree.ts';

const ROUNDS = 60;
const DEPTH = 2;
/** Keeps the say of a faultless tree finite. */
const LEAST_ERROR = 1e-6;

/** Each leaf gives its whole `say` to its largest class. */
function decided(tree: Tree, say: number): Tree {
  return tree.map((node) => {
    if (!('votes' in node)) return node;
    const winner = node.votes.indexOf(Math.max(...node.votes));
    return { votes: node.votes.map((_, k) => (k === winner ? say : 0)) };
  });
}

/** AdaBoost (Freund and Schapire 1997) over shallow trees, in its many-class form, SAMME. */
export const adaBoost: Learner<TreeClassifier> = (examples) => {
  const { rows, labels, classes } = examples;
  let weights = Float64Array.from(labels, (_, row) => examples.weights?.[row] ?? 1);
  const trees: Tree[] = [];
  for (let round = 0; round < ROUNDS; round++) {
    const total = weights.reduce((a, b) => a + b);
    weights = weights.map((weight) => weight / total);
    const tree = growTree({ ...examples, weights }, fullGrowth(DEPTH));
    const predicted = predictRows({ kind: 'trees', classes, trees: [tree] }, rows);
    const isWrong = (row: number): boolean => predicted[row] !== labels[row];
    const error = weights.reduce((sum, weight, row) => sum + (isWrong(row) ? weight : 0), 0);
    const say = Math.log((1 - error) / Math.max(error, LEAST_ERROR)) + Math.log(classes - 1);
    if (say <= 0) break;
    trees.push(decided(tree, say / ROUNDS));
    if (error < LEAST_ERROR) break;
    weights = weights.map((weight, row) => (isWrong(row) ? weight * Math.exp(say) : weight));
  }
  return { kind: 'trees', classes, trees };
};
