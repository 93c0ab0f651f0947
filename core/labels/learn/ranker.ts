import { sum } from 'd3-array';
import type { LinearClassifier } from '../../learning/learners/classifier.ts';
import { balanced } from '../../learning/learners/learner.ts';
import { indices, pickRows } from '../../learning/learners/rows.ts';
import { linearSvm } from '../../learning/learners/svm.ts';
import { seededRandom } from '../../random.ts';
import type { PoolRows } from './features/pool.ts';

/** What is known of one row of the pool, for the label that is sought. */
export interface Example {
  row: number;
  sought: boolean;
  /** Set where the label came from the row's thread, and nobody read the post itself. */
  thread?: number;
}

/** These settings were chosen on the rarer classes of HumAID and CrisisLexT26. */
const COST = 0.125;
/**
 * Random unlabelled posts stand in as further posts that are not sought, so that the model learns
 * what the whole archive looks like (Cormack and Grossman, 2015).
 */
const PRESUMED_OTHERS = 800;
const PRESUMED_WEIGHT = 0.2;
/** A thread's label counts as this many posts, shared among a few of its members. */
const THREAD_WEIGHT = 3;
const MEMBERS_A_THREAD = 30;
/** See `emphasis`. */
const EMPHASIS = 0.6;
const MOST_LOG_LIFT = 2;
const IMAGINED_POSTS = 2;

type Weighted = Example & { weight: number };

/**
 * A factor for each feature, above 1 where the posts sought have it more or less often than the
 * pool does. The SVM then leans on those, and less on a word that happens to be in one example.
 */
function emphasis(pool: PoolRows, sought: Weighted[]): Float32Array {
  const { size, width, offsets, columns, rowsWith } = pool;
  const found = new Float32Array(width);
  for (const { row, weight } of sought) {
    for (let at = offsets[row]; at < offsets[row + 1]; at++) found[columns[at]] += weight;
  }
  const share = sum(sought, ({ weight }) => weight) / size;
  const factors = new Float32Array(width).fill(1);
  for (let column = 0; column < width; column++) {
    const lift = (found[column] + IMAGINED_POSTS) / (share * rowsWith[column] + IMAGINED_POSTS);
    factors[column] += EMPHASIS * Math.min(MOST_LOG_LIFT, Math.abs(Math.log(lift)));
  }
  return factors;
}

function weighted(examples: Example[]): Weighted[] {
  const sizes = new Map<number, number>();
  const kept = examples.filter(({ thread }) => {
    if (thread === undefined) return true;
    const size = sizes.get(thread) ?? 0;
    return size < MEMBERS_A_THREAD && sizes.set(thread, size + 1);
  });
  return kept.map((example) => {
    const size = example.thread === undefined ? 1 : (sizes.get(example.thread) as number);
    return { ...example, weight: Math.min(1, THREAD_WEIGHT / size) };
  });
}

function halfDifferences(pairs: Float32Array): Float32Array {
  const halves = new Float32Array(pairs.length / 2);
  for (let at = 0; at < halves.length; at++) halves[at] = (pairs[2 * at] - pairs[2 * at + 1]) / 2;
  return halves;
}

/** From a classifier of two classes, one whose single score is above 0 where the first wins. */
export function asRanker({ weights, bias }: LinearClassifier): LinearClassifier {
  return {
    kind: 'linear',
    classes: 1,
    weights: halfDifferences(weights),
    bias: halfDifferences(bias),
  };
}

/** A linear SVM whose score is the margin of the label sought. It needs one example of that, and no more. */
export function fitRanker(pool: PoolRows, examples: Example[]): LinearClassifier {
  const random = seededRandom(examples.length);
  const drawn = new Set(indices(PRESUMED_OTHERS).map(() => Math.floor(random() * pool.size)));
  for (const { row } of examples) drawn.delete(row);
  const presumed = [...drawn].map((row) => ({ row, sought: false, weight: PRESUMED_WEIGHT }));
  const all = [...weighted(examples), ...presumed];
  const factors = emphasis(
    pool,
    all.filter(({ sought }) => sought),
  );
  const rows = pickRows(
    pool,
    all.map(({ row }) => row),
  );
  for (let at = 0; at < rows.values.length; at++) rows.values[at] *= factors[rows.columns[at]];
  const training = {
    rows,
    labels: all.map(({ sought }) => (sought ? 0 : 1)),
    classes: 2,
    weights: all.map(({ weight }) => weight),
  };
  const ranker = asRanker(linearSvm(balanced(training), { cost: COST }));
  for (let column = 0; column < pool.width; column++) ranker.weights[column] *= factors[column];
  return ranker;
}
