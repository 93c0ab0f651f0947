// Relevancer's classifier (section 3.3): naive Bayes on words and pairs of words.
import { stratifiedFolds } from '../../learning/evaluation/folds.ts';
import { meanOf, measure } from '../../learning/evaluation/metrics.ts';
import { type FeatureTable, tableOf } from '../../learning/features/table.ts';
import { naiveBayes } from '../../learning/learners/bayes.ts';
import { predictRows } from '../../learning/learners/classifier.ts';
import { type Examples, pickExamples } from '../../learning/learners/learner.ts';
import { indices, pickRows } from '../../learning/learners/rows.ts';
import { type Corpus, tokensAt } from '../../text/corpus.ts';
import { Kind, kindOf } from '../../text/words.ts';
import { type Example, margins } from './ranker.ts';

const STOP_WORDS = `the a an and or to of from with in on for at by about under above after before
  breaking news rt`.split(/\s+/);
/** The paper also stops the words that the posts were collected by. Here they are the commonest. */
const KEY_WORD_SHARE = 0.25;
/** Twenty values from 0 to 2. The first is just above 0, which would give infinite weights. */
const SMOOTHINGS = indices(20).map((step) => Math.max(1e-6, (2 * step) / 19));
const FOLDS = 5;
const ROWS_A_BATCH = 20_000;

export interface BayesRanker {
  smoothing: number;
  marginsIn(corpus: Corpus): Float32Array;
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

function wordsAndPairs(
  { tokens, terms }: Corpus,
  rows: number[],
  stopWords: Set<string>,
  fixed?: string[],
): FeatureTable {
  const counts = (word: string): boolean =>
    kindOf(word) < Kind.mention && !stopWords.has(bare(word));
  return tableOf(
    rows.length,
    (index, emit) => {
      const all = Array.from(tokensAt(tokens, rows[index]), (token) => terms.words[token]);
      all.filter(counts).forEach((word, at, words) => {
        emit(word, 1);
        if (at > 0) emit(`${words[at - 1]} ${word}`, 1);
      });
    },
    fixed,
  );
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
  const exampleRows = examples.map(({ row }) => row);
  const { names, rows } = wordsAndPairs(pool, exampleRows, stopWords);
  const training = { rows, labels: examples.map(({ sought }) => (sought ? 0 : 1)), classes: 2 };
  const smoothing = bestSmoothing(training, examples);
  const classifier = naiveBayes(training, { smoothing });
  return {
    smoothing,
    marginsIn(corpus) {
      const all = new Float32Array(corpus.size);
      for (let start = 0; start < corpus.size; start += ROWS_A_BATCH) {
        const batch = indices(Math.min(ROWS_A_BATCH, corpus.size - start)).map((i) => start + i);
        all.set(margins(classifier, wordsAndPairs(corpus, batch, stopWords, names).rows), start);
      }
      return all;
    },
  };
}
