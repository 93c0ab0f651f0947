import { foldsByGroup, withoutCopies } from '../../../core/learning/evaluation/folds.ts';
import { measure, type Metrics } from '../../../core/learning/evaluation/metrics.ts';
import { tableOf } from '../../../core/learning/features/table.ts';
import { predictRows, winners } from '../../../core/learning/learners/classifier.ts';
import { randomForest } from '../../../core/learning/learners/forest.ts';
import { type Learner, pickExamples } from '../../../core/learning/learners/learner.ts';
import { logisticRegression } from '../../../core/learning/learners/logistic.ts';
import { pickRows } from '../../../core/learning/learners/rows.ts';
import { linearSvm } from '../../../core/learning/learners/svm.ts';
import { decisionTree } from '../../../core/learning/learners/tree.ts';
import type { Model } from '../../../core/learning/model/model.ts';
import {
  type Dictionary,
  periodOfStems,
  shippedDictionary,
} from '../../../core/periods/dictionary.ts';
import { periodsByText } from '../../../core/periods/model.ts';
import { scoreByRules } from '../../../core/periods/rules.ts';
import { withTimeline } from '../../../core/periods/timeline.ts';
import { PERIODS } from '../../../core/present/labels/periods.ts';
import { corpusOf, tokensAt } from '../../../core/text/corpus.ts';
import {
  developmentExamples,
  type PeriodExample,
  scoredExamples,
  writtenExamples,
} from '../../../scripts/periods/examples.ts';
import { fitPeriodModel } from '../../../scripts/periods/fit.ts';
import { type EventPost, readEvents } from '../datasets.ts';
import type { Row } from '../suite.ts';

const TARGET = 0.82;
const IN_ARCHIVE = 'in the event’s whole archive';
const COMPARED: [name: string, learner: Learner, paper: string][] = [
  ['SVM', linearSvm, '0.39-0.80'],
  ['maximum entropy', logisticRegression, '0.42-0.89'],
  ['decision tree', decisionTree, '0.45-0.78'],
  ['random forest', randomForest, '0.33-0.67'],
];

function dictionaryFor(event: string): Dictionary {
  const hazard = /earthquake|flood/.exec(event)?.[0] ?? 'cyclone';
  return shippedDictionary(hazard);
}

function distinctExamples(data: string): PeriodExample[] {
  const examples = scoredExamples(data);
  return withoutCopies(corpusOf(examples.map(({ text }) => text)).copyKey).map(
    (row) => examples[row],
  );
}

function measured(examples: PeriodExample[], predicted: number[]): Metrics {
  const truth = examples.map(({ period }) => period);
  return measure(truth, predicted, PERIODS.length);
}

/** Each post's period by its id. Only the order of times matters, and ids are in that order. */
function classify(
  model: Model,
  event: string,
  posts: EventPost[],
  dated: boolean,
): Map<string, number> {
  const corpus = corpusOf(posts.map(({ text }) => text));
  const time = Float64Array.from(posts, ({ id }) => (dated ? Number(id) : NaN));
  const { probabilities } = periodsByText(model, corpus.terms, dictionaryFor(event))(corpus.tokens);
  const periods = winners(withTimeline(probabilities, time), PERIODS.length);
  return new Map(posts.map(({ id }, row) => [id, periods[row]]));
}

/** The shipped model's recipe, trained without each scored event in turn. */
export function heldOutPeriods(data: string): Map<string, Metrics> {
  const events = readEvents(data);
  const examples = distinctExamples(data);
  const others = [...developmentExamples(events), ...writtenExamples()];
  const predicted = new Map<string, number[]>();
  for (const { train, test } of foldsByGroup(examples.map(({ event }) => event))) {
    const held = test.map((row) => examples[row]);
    const { event } = held[0];
    const heldKeys = new Set(corpusOf(held.map(({ text }) => text)).copyKey);
    const training = [...train.map((row) => examples[row]), ...others];
    const { copyKey } = corpusOf(training.map(({ text }) => text));
    const model = fitPeriodModel(training.filter((_, row) => !heldKeys.has(copyKey[row])));
    const ownOnly = fitPeriodModel(train.map((row) => examples[row]));
    const archive = events.get(event) ?? [];
    const ways = {
      [IN_ARCHIVE]: classify(model, event, archive, true),
      'among the scored posts alone': classify(model, event, held, true),
      'undated, by words alone': classify(model, event, held, false),
      'trained on the other four events only': classify(ownOnly, event, archive, true),
    };
    for (const [way, periodOf] of Object.entries(ways)) {
      const periods = predicted.get(way) ?? [];
      for (const row of test) periods[row] = periodOf.get(examples[row].id) as number;
      predicted.set(way, periods);
    }
  }
  return new Map([...predicted].map(([way, periods]) => [way, measured(examples, periods)]));
}

/** One of the paper's learners on a bag of stems, by held-out event. */
function heldOutLearner(examples: PeriodExample[], learner: Learner): Metrics {
  const { tokens, terms } = corpusOf(examples.map(({ text }) => text));
  const { rows } = tableOf(examples.length, (row, emit) => {
    for (const token of tokensAt(tokens, row)) emit(terms.stems[token], 1);
  });
  const all = { rows, labels: examples.map(({ period }) => period), classes: PERIODS.length };
  const predicted: number[] = [];
  for (const { train, test } of foldsByGroup(examples.map(({ event }) => event))) {
    const periods = predictRows(learner(pickExamples(all, train)), pickRows(rows, test));
    test.forEach((row, index) => (predicted[row] = periods[index]));
  }
  return measured(examples, predicted);
}

export function* periodRows(data: string): Generator<Row> {
  const row = (test: string, { macroF1 }: Metrics): Row => ({
    test: `Periods, by held-out event: ${test}`,
    measure: 'macro F1',
    ours: macroF1,
  });
  for (const [way, metrics] of heldOutPeriods(data)) {
    const verdict = way === IN_ARCHIVE && { target: TARGET, met: metrics.macroF1 >= TARGET };
    yield { ...row(way, metrics), ...verdict };
  }
  const examples = distinctExamples(data);
  const byRules = examples.map(({ text, event }) =>
    PERIODS.indexOf(scoreByRules(text, periodOfStems(dictionaryFor(event))).period),
  );
  yield { ...row('Tweet4act’s rules', measured(examples, byRules)), paper: '0.69-0.71' };
  for (const [name, learner, paper] of COMPARED) {
    yield { ...row(name, heldOutLearner(examples, learner)), paper };
  }
}
