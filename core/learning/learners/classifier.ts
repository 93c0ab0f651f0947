import { type SparseRows, valueAt } from './rows.ts';

export interface LinearClassifier {
  kind: 'linear';
  classes: number;
  /** The weight of column `c` for class `k` is at `c * classes + k`. */
  weights: Float32Array;
  bias: Float32Array;
}

export interface Split {
  column: number;
  threshold: number;
  /** The nodes for rows at or below the threshold, and above it. Both come later in the tree. */
  low: number;
  high: number;
}

export interface Leaf {
  votes: number[];
}

/** A list of nodes, the root first. */
export type Tree = (Split | Leaf)[];

export interface TreeClassifier {
  kind: 'trees';
  classes: number;
  trees: Tree[];
}

/** What a learner returns. Plain data, so it can cross threads and be saved. */
export type Classifier = LinearClassifier | TreeClassifier;

export function emptyLinear(width: number, classes: number): LinearClassifier {
  const weights = new Float32Array(width * classes);
  return { kind: 'linear', classes, weights, bias: new Float32Array(classes) };
}

/** Writes one row's score for each class into `scores`. */
export function scoreLinear(
  { classes, weights, bias }: LinearClassifier,
  { offsets, columns, values }: SparseRows,
  row: number,
  scores: Float64Array,
): void {
  const end = offsets[row + 1];
  for (let k = 0; k < classes; k++) {
    let sum = bias[k];
    for (let at = offsets[row]; at < end; at++) {
      sum += weights[columns[at] * classes + k] * values[at];
    }
    scores[k] = sum;
  }
}

function scoreTrees(trees: Tree[], rows: SparseRows, row: number, scores: Float64Array): void {
  scores.fill(0);
  for (const tree of trees) {
    let node = tree[0];
    while (!('votes' in node)) {
      node = tree[valueAt(rows, row, node.column) > node.threshold ? node.high : node.low];
    }
    node.votes.forEach((vote, k) => (scores[k] += vote));
  }
}

/** Row `i`'s score for class `k` is at `i * classes + k`. The highest score wins. */
export function scoreRows(classifier: Classifier, rows: SparseRows): Float32Array {
  const all = new Float32Array(rows.size * classifier.classes);
  const scores = new Float64Array(classifier.classes);
  for (let row = 0; row < rows.size; row++) {
    if (classifier.kind === 'linear') scoreLinear(classifier, rows, row, scores);
    else scoreTrees(classifier.trees, rows, row, scores);
    all.set(scores, row * classifier.classes);
  }
  return all;
}

/** The class with the highest score in each row. */
export function winners(scores: Float32Array, classes: number): Uint8Array {
  const best = new Uint8Array(scores.length / classes);
  for (let row = 0, at = 0; row < best.length; row++, at += classes) {
    for (let k = 1; k < classes; k++) if (scores[at + k] > scores[at + best[row]]) best[row] = k;
  }
  return best;
}

export function predictRows(classifier: Classifier, rows: SparseRows): Uint8Array {
  return winners(scoreRows(classifier, rows), classifier.classes);
}

/** Turns each row's scores into probabilities, in place. */
export function softmax<Scores extends Float32Array | Float64Array>(
  scores: Scores,
  classes: number,
): Scores {
  for (let start = 0; start < scores.length; start += classes) {
    const end = start + classes;
    let highest = -Infinity;
    let sum = 0;
    for (let at = start; at < end; at++) highest = Math.max(highest, scores[at]);
    for (let at = start; at < end; at++) sum += scores[at] = Math.exp(scores[at] - highest);
    for (let at = start; at < end; at++) scores[at] /= sum;
  }
  return scores;
}

/** Changes the columns and thresholds of every split. */
export function mapSplits(trees: Tree[], change: (split: Split) => Split): Tree[] {
  return trees.map((tree) => tree.map((node) => ('votes' in node ? node : change(node))));
}

/** From a classifier of scaled columns, the one that gives the same scores on unscaled ones. */
export function withoutScales(classifier: Classifier, scale: Float32Array): Classifier {
  if (classifier.kind === 'trees') {
    const trees = mapSplits(classifier.trees, (split) => ({
      ...split,
      threshold: split.threshold / scale[split.column],
    }));
    return { ...classifier, trees };
  }
  const { classes } = classifier;
  const weights = classifier.weights.slice();
  for (let column = 0; column < scale.length; column++) {
    for (let k = 0; k < classes; k++) weights[column * classes + k] *= scale[column];
  }
  return { ...classifier, weights };
}
