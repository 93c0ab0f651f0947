import { type LinearClassifier, scoreRows } from './classifier.ts';
import { classTotals, type Examples, type Learner, type LearnerOptions } from './learner.ts';
import { indices, type SparseRows, stackRows } from './rows.ts';
import { linearSvm, oneAgainstRest } from './svm.ts';

/** The unlabelled rows' weight rises through these parts of its final value (Joachims 1999). */
const ANNEALING = [0.001, 0.003, 0.01, 0.03, 0.1, 0.3, 1];
const MOST_SWITCHING_ROUNDS = 5;
const [POSITIVE, NEGATIVE] = [0, 1];

/**
 * Swaps the guesses of pairs of unlabelled rows wherever that lowers the loss, many pairs at once
 * (Sindhwani and Keerthi 2006). Returns how many pairs it swapped.
 */
function switchPairs(guesses: number[], margins: number[]): number {
  const rising = indices(guesses.length).sort((a, b) => margins[a] - margins[b]);
  const positives = rising.filter((row) => guesses[row] === POSITIVE);
  const negatives = rising.filter((row) => guesses[row] === NEGATIVE).reverse();
  let pair = 0;
  for (; pair < Math.min(positives.length, negatives.length); pair++) {
    const [positive, negative] = [positives[pair], negatives[pair]];
    if (margins[positive] >= margins[negative]) break;
    [guesses[positive], guesses[negative]] = [NEGATIVE, POSITIVE];
  }
  return pair;
}

function transduce(
  labelled: Examples,
  unlabelled: SparseRows,
  share: number,
  { cost, seed }: LearnerOptions,
): LinearClassifier {
  const marginsUnder = (classifier: LinearClassifier): number[] => {
    const scores = scoreRows(classifier, unlabelled);
    return indices(unlabelled.size).map((row) => scores[2 * row + POSITIVE]);
  };
  let classifier = linearSvm(labelled, { cost, seed });
  const first = marginsUnder(classifier);
  const guesses = new Array<number>(unlabelled.size);
  indices(unlabelled.size)
    .sort((a, b) => first[b] - first[a])
    .forEach((row, rank) => (guesses[row] = rank < share * unlabelled.size ? POSITIVE : NEGATIVE));

  const known = Array.from(labelled.labels);
  const knownWeights = known.map((_, row) => labelled.weights?.[row] ?? 1);
  const rows = stackRows(labelled.rows, unlabelled);
  const warm = { duals: new Float32Array(2 * rows.size), passes: 0 };
  // In the end the unlabelled rows together count as much as the labelled ones.
  const fullWeight = Math.min(1, known.length / unlabelled.size);
  for (const part of ANNEALING) {
    const weights = knownWeights.concat(guesses.map(() => part * fullWeight));
    for (let round = 0; round < MOST_SWITCHING_ROUNDS; round++) {
      const examples = { rows, labels: known.concat(guesses), classes: 2, weights };
      classifier = linearSvm(examples, { cost, seed, warm });
      if (switchPairs(guesses, marginsUnder(classifier)) === 0) break;
    }
  }
  return classifier;
}

/**
 * A transductive SVM (Joachims 1999): it also keeps its margin clear of the unlabelled rows. Each
 * class is taken to have the same share of those as of the labelled rows, or else `positiveShare`.
 */
export const transductiveSvm: Learner<LinearClassifier> = (examples, options = {}) => {
  const { unlabelled, positiveShare } = options;
  if (!unlabelled?.size) return linearSvm(examples, options);
  const { rows, labels, classes } = examples;
  const counts = classTotals({ labels, classes });
  return oneAgainstRest(examples, (k) => {
    const sides = Array.from(labels, (label) => (label === k ? POSITIVE : NEGATIVE));
    const share = (classes === 2 ? positiveShare : undefined) ?? counts[k] / rows.size;
    const twoSided = { ...examples, labels: sides, classes: 2 };
    const { weights, bias } = transduce(twoSided, unlabelled, share, options);
    return Float64Array.from([...weights.filter((_, at) => at % 2 === POSITIVE), bias[POSITIVE]]);
  });
};
