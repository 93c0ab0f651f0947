import { type LinearClassifier, scoreRows } from '../../learning/learners/classifier.ts';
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

// These were chosen on HumAID's rarer classes, as stand-in tasks.
const COST = 0.2;
/**
 * Random unlabelled posts stand in as further posts that are not sought, so that the model learns
 * what the whole archive looks like (Cormack and Grossman, 2015).
 */
const PRESUMED_OTHERS = 300;
const PRESUMED_WEIGHT = 0.3;
/** A thread's label counts as this many posts in all, however large the thread. */
const THREAD_WEIGHT = 3;

function weightsOf(examples: Example[]): number[] {
  const sizes = new Map<number | undefined, number>();
  for (const { thread } of examples) sizes.set(thread, (sizes.get(thread) ?? 0) + 1);
  return examples.map(({ thread }) =>
    thread === undefined ? 1 : Math.min(1, THREAD_WEIGHT / (sizes.get(thread) ?? 1)),
  );
}

/** A linear SVM whose first class is the label sought. It needs one example of that, and no more. */
export function fitRanker(pool: SparseRows, examples: Example[]): LinearClassifier {
  const random = seededRandom(examples.length);
  const drawn = new Set(indices(PRESUMED_OTHERS).map(() => Math.floor(random() * pool.size)));
  for (const { row } of examples) drawn.delete(row);
  const presumed = [...drawn];
  const training = {
    rows: pickRows(pool, [...examples.map(({ row }) => row), ...presumed]),
    labels: [...examples.map(({ sought }) => (sought ? 0 : 1)), ...presumed.map(() => 1)],
    classes: 2,
    weights: [...weightsOf(examples), ...presumed.map(() => PRESUMED_WEIGHT)],
  };
  return linearSvm(balanced(training), { cost: COST });
}

/** From two scores a post, one that is above 0 where the first class wins. */
export function marginsOf(scores: Float32Array): Float32Array {
  return new Float32Array(scores.length / 2).map(
    (_, row) => (scores[2 * row] - scores[2 * row + 1]) / 2,
  );
}

export function margins(classifier: LinearClassifier, rows: SparseRows): Float32Array {
  return marginsOf(scoreRows(classifier, rows));
}

export const STRATEGIES = ['likely', 'uncertain'] as const;
export type Strategy = (typeof STRATEGIES)[number];

/** The higher, the sooner a post or thread with this margin is offered. */
export function priority(strategy: Strategy, margin: number): number {
  return strategy === 'likely' ? margin : -Math.abs(margin);
}
