import type { LinearClassifier } from '../../learning/learners/classifier.ts';
import { balanced } from '../../learning/learners/learner.ts';
import { indices, pickRows, type SparseRows } from '../../learning/learners/rows.ts';
import { linearSvm } from '../../learning/learners/svm.ts';
import { seededRandom } from '../../random.ts';

/** What is known of one row of the pool, for the label that is sought. */
export interface Example {
  row: number;
  sought: boolean;
  /** Set where the label came from the row's thread, and nobody read the post itself. */
  thread?: number;
}

/** The cost and the presumed posts were chosen on the rarer classes of HumAID and CrisisLexT26. */
const COST = 0.25;
/**
 * Random unlabelled posts stand in as further posts that are not sought, so that the model learns
 * what the whole archive looks like (Cormack and Grossman, 2015).
 */
const PRESUMED_OTHERS = 300;
const PRESUMED_WEIGHT = 0.3;
/** A thread's label counts as this many posts, shared among a few of its members. */
const THREAD_WEIGHT = 3;
const MEMBERS_A_THREAD = 30;

function weighted(examples: Example[]): (Example & { weight: number })[] {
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

/** From a classifier of two classes, one whose single score is above 0 where the first wins. */
export function asRanker({ weights, bias }: LinearClassifier): LinearClassifier {
  const halfDifferences = (pairs: Float32Array): Float32Array =>
    new Float32Array(pairs.length / 2).map((_, at) => (pairs[2 * at] - pairs[2 * at + 1]) / 2);
  return {
    kind: 'linear',
    classes: 1,
    weights: halfDifferences(weights),
    bias: halfDifferences(bias),
  };
}

/** A linear SVM whose score is the margin of the label sought. It needs one example of that, and no more. */
export function fitRanker(pool: SparseRows, examples: Example[]): LinearClassifier {
  const random = seededRandom(examples.length);
  const drawn = new Set(indices(PRESUMED_OTHERS).map(() => Math.floor(random() * pool.size)));
  for (const { row } of examples) drawn.delete(row);
  const presumed = [...drawn].map((row) => ({ row, sought: false, weight: PRESUMED_WEIGHT }));
  const all = [...weighted(examples), ...presumed];
  const rows = all.map(({ row }) => row);
  const training = {
    rows: pickRows(pool, rows),
    labels: all.map(({ sought }) => (sought ? 0 : 1)),
    classes: 2,
    weights: all.map(({ weight }) => weight),
  };
  return asRanker(linearSvm(balanced(training), { cost: COST }));
}
