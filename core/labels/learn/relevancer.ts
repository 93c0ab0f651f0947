// Relevancer's classifier (section 3.3): naive Bayes on words and pairs of words.
import { stratifiedFolds } from '../../learning/evaluation/folds.ts';
import { meanOf, measure } from '../../learning/evaluation/metrics.ts';
import { tableOf } from '../../learning/features/table.ts';
import { naiveBayes } from '../../learning/learners/bayes.ts';
import { type LinearClassifier, predictRows } from '../../learning/learners/classifier.ts';
import { type Examples, pickExamples } from '../../learning/learners/learner.ts';
import { indices, pickRows } from '../../learning/learners/rows.ts';
import { type Corpus, tokensAt } from '../../text/corpus.ts';
import { type AnyTerms, TermReader } from '../../text/terms.ts';
import { Kind, kindOf } from '../../text/words.ts';
import { asRanker, type Example } from './ranker.ts';

const STOP_WORDS = `the a an and or to of from with in on for at by about under above after before
  breaking news rt`.split(/\s+/);
/** The paper also stops the words that the posts were collected by. Here they are the commonest. */
const KEY_WORD_SHARE = 0.25;
/** Twenty values from 0 to 2. The first is just above 0, which would give infinite weights. */
const SMOOTHINGS = indices(20).map((step) => Math.max(1e-6, (2 * step) / 19));
const FOLDS = 5;

export interface BayesRanker {
  smoothing: number;
  stopWords: Set<string>;
  /** The words and pairs that the ranker's weights stand for. */
  names: string[];
  ranker: LinearClassifier;
}

const bare = (word: string): string => word.replace(/^#/, '');

function stopWordsOf({ size, tokens, terms }: Corpus): Set<string> {
  const uses = new Map<string, number>();
  for (const token of tokens.values) {
    const word = bare(terms.words[token]);
    uses.set(word, (uses.get(word) ?? 0) + 1);
  }
  const keyWords = [...uses.keys()].filter((word) => uses.get(word)! > KEY_WORD_SHARE * size);
  return new Set([...STOP_WORDS, ...keyWords]);
}

function wordsAndPairs(terms: AnyTerms, stopWords: Set<string>): (ids: Uint32Array) => string[] {
  const reader = new TermReader(terms);
  /** Empty for a token that does not count. */
  const known = new Array<string | undefined>(reader.size).fill(undefined);
  const lookUp = (id: number): string => {
    const word = reader.word(id);
    return kindOf(word) < Kind.mention && !stopWords.has(bare(word)) ? word : '';
  };
  return (ids) => {
    const words = [...ids].map((id) => (known[id] ??= lookUp(id))).filter(Boolean);
    return words.concat(words.slice(1).map((word, at) => `${words[at]} ${word}`));
  };
}

/** By cross-validation in which a thread's posts stay together, since they are nearly the same. */
function bestSmoothing(training: Examples, examples: Example[]): number {
  const together = examples.map(({ thread }, index) => thread ?? -1 - index);
  const folds = stratifiedFolds(training.labels, FOLDS, 1, together).map(({ train, test }) => ({
    train: pickExamples(training, train),
    rows: pickRows(training.rows, test),
    truth: test.map((row) => training.labels[row]),
  }));
  const scores = SMOOTHINGS.map((smoothing) =>
    meanOf(
      folds.map(
        ({ train, rows, truth }) =>
          measure(truth, predictRows(naiveBayes(train, { smoothing }), rows), 2).accuracy,
      ),
    ),
  );
  return SMOOTHINGS[scores.lastIndexOf(Math.max(...scores))];
}

export function fitBayesRanker(pool: Corpus, examples: Example[]): BayesRanker {
  const stopWords = stopWordsOf(pool);
  const describe = wordsAndPairs(pool.terms, stopWords);
  const { names, rows } = tableOf(examples.length, (index, emit) => {
    for (const name of describe(tokensAt(pool.tokens, examples[index].row))) emit(name, 1);
  });
  const training = { rows, labels: examples.map(({ sought }) => (sought ? 0 : 1)), classes: 2 };
  const smoothing = bestSmoothing(training, examples);
  return { smoothing, stopWords, names, ranker: asRanker(naiveBayes(training, { smoothing })) };
}

/** Gives batches of posts their margins. */
export function bayesMargins(
  { stopWords, names, ranker }: BayesRanker,
  terms: AnyTerms,
): (posts: Pick<Corpus, 'tokens'>) => Float32Array {
  const weights = new Map(names.map((name, column) => [name, ranker.weights[column]]));
  const describe = wordsAndPairs(terms, stopWords);
  return ({ tokens }) =>
    new Float32Array(tokens.offsets.length - 1).map((_, row) =>
      describe(tokensAt(tokens, row)).reduce(
        (margin, name) => margin + (weights.get(name) ?? 0),
        ranker.bias[0],
      ),
    );
}
