import { wordPartTable } from '../../core/learning/features/word-parts.ts';
import { balanced } from '../../core/learning/learners/learner.ts';
import { logisticRegression } from '../../core/learning/learners/logistic.ts';
import type { ModelCard } from '../../core/learning/model/card.ts';
import type { Model } from '../../core/learning/model/model.ts';
import { PERIODS } from '../../core/present/labels/periods.ts';
import { corpusOf } from '../../core/text/corpus.ts';
import { Kind, kindOf } from '../../core/text/words.ts';
import type { PeriodExample } from './examples.ts';

/** Chosen on the development events. */
const COST = 10;

const CARD: ModelCard = {
  name: 'period',
  summary: 'Whether a post speaks from before, during or after the event.',
  data: [
    'Model-labelled posts of 20 events. Texts from CrisisLex (Olteanu, Castillo, Diaz and Vieweg 2014, 2015; MIT) and IDRISI (Suwaileh, Elsayed and Imran 2023; CC BY 4.0).',
    'Invented posts, written for this model.',
  ],
  licence: 'MIT; credit IDRISI under CC BY 4.0',
  languages: 'English, with a little Spanish and Tagalog',
  method:
    'Logistic regression on stems, pairs and letter runs, with the hazard’s period dictionary, weighed against the mix of periods among posts of the same time.',
  limits: [
    'Every post gets a period, even one that is not about the event.',
    'Its training labels came from a language model, and ambiguous posts were left out.',
  ],
  scores: [],
  curves: [],
};

export function fitPeriodModel(examples: PeriodExample[]): Model {
  const corpus = corpusOf(examples.map(({ text }) => text));
  const { names, rows } = wordPartTable(corpus);
  const labels = examples.map(({ period }) => period);
  const training = balanced({ rows, labels, classes: PERIODS.length });
  const { words, stems } = corpus.terms;
  return {
    card: CARD,
    labels: [...PERIODS],
    features: 'afterword',
    knowledge: {},
    names,
    classifier: logisticRegression(training, { cost: COST }),
    vocabulary: [...new Set(stems.filter((_, id) => kindOf(words[id]) === Kind.word))].sort(),
    cues: [],
  };
}
