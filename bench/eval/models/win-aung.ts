import { meanOf } from '../../../core/learning/evaluation/metrics.ts';
import { foldsOf, testSplit, validate } from '../../../core/learning/evaluation/validation.ts';
import { indices } from '../../../core/learning/learners/rows.ts';
import type { RecipeChoices } from '../../../core/learning/training/recipe.ts';
import type { Basis } from '../../../core/learning/training/trainer.ts';
import type { Row } from '../suite.ts';
import { against } from './rows.ts';
import {
  type EventCode,
  EVENTS,
  examplesFor,
  FIVE_CLASSES,
  FOUR,
  matching,
  pastFor,
  priorFor,
  type Task,
  trainerOn,
  TWO_CLASSES,
} from './win-aung-setting.ts';

/** A way of training, scored as a weighted F1. */
type Protocol = (choices: RecipeChoices, basisFor?: (tested: EventCode) => Basis) => number;

interface Table {
  test: string;
  task: Task;
  protocol: (task: Task, data: string) => Protocol;
  /** The paper's means for its proposed features, bag of words and embeddings. */
  paper: [number, number, number];
  /** scikit-learn's, alone and with a prior. */
  baseline: [number, number?];
  target: number;
  /** Chosen on the development events. */
  ours: RecipeChoices;
}

const AS_PAPER: RecipeChoices = { balance: 'none' };

function withinEach(task: Task, data: string): Protocol {
  const all = examplesFor(task, data);
  return (choices, basisFor) =>
    meanOf(
      FOUR.map((code) => {
        const examples = all.filter(({ event }) => event === EVENTS[code]);
        const trainer = trainerOn(task, examples, choices, basisFor?.(code));
        return validate(trainer, foldsOf(trainer.posts, 1)).metrics.weightedF1;
      }),
    );
}

function across(
  task: Task,
  data: string,
  splits: [train: EventCode[], test: EventCode][],
): Protocol {
  const used = matching(splits.flat(2));
  const examples = examplesFor(task, data).filter(({ event = '' }) => used.test(event));
  const rowsOf = (code: EventCode): number[] =>
    indices(examples.length).filter((row) => examples[row].event === EVENTS[code]);
  return (choices, basisFor) =>
    meanOf(
      [...new Set(splits.map(([, to]) => to))].flatMap((tested) => {
        const trainer = trainerOn(task, examples, choices, basisFor?.(tested));
        return splits
          .filter(([, to]) => to === tested)
          .map(([from]) => ({ train: from.flatMap(rowsOf), test: rowsOf(tested) }))
          .map((split) => testSplit(trainer, split).weightedF1);
      }),
    );
}

function betweenPairs(task: Task, data: string): Protocol {
  const pairs = FOUR.flatMap((from) =>
    FOUR.filter((to) => to !== from).map((to): [EventCode[], EventCode] => [[from], to]),
  );
  return across(task, data, pairs);
}

const TABLES = {
  within: {
    test: 'Two classes, 10-fold within QF, AB, TY, CW (Table 4)',
    task: TWO_CLASSES,
    protocol: withinEach,
    paper: [0.8, 0.763, 0.679],
    baseline: [0.925, 0.933],
    target: 0.945,
    ours: {},
  },
  across: {
    test: 'Two classes, from one of the four to another (Tables 5-8)',
    task: TWO_CLASSES,
    protocol: betweenPairs,
    paper: [0.795, 0.71, 0.588],
    baseline: [0.796],
    target: 0.85,
    ours: { balance: 'none' },
  },
  types: {
    test: 'Five types, 10-fold within the four (Table 11)',
    task: FIVE_CLASSES,
    protocol: withinEach,
    paper: [0.63, 0.602, 0.321],
    baseline: [0.715, 0.762],
    target: 0.79,
    ours: { balance: 'half' },
  },
} satisfies Record<string, Table>;

const measure = 'mean weighted F1';

export function* ourRows(name: keyof typeof TABLES, data: string): Generator<Row> {
  const { test, task, protocol, paper, baseline, target, ours }: Table = TABLES[name];
  const score = protocol(task, data);
  yield { test: `${test}: ours, labels alone`, measure, baseline: baseline[0], ours: score(ours) };
  yield {
    test: `${test}: ours, with a prior from other events`,
    measure,
    paper: paper[0],
    baseline: baseline[1] ?? baseline[0],
    ...against(
      target,
      score(ours, (tested) => priorFor(task, data, tested)),
    ),
  };
}

/** The paper's three feature models under its own learner. */
export function* paperRows(data: string): Generator<Row> {
  const models = [
    ['win-aung', 'its features'],
    ['words', 'bag of words'],
    ['embeddings', 'embeddings'],
  ] as const;
  for (const { test, task, protocol, paper } of Object.values(TABLES)) {
    const score = protocol(task, data);
    for (const [at, [features, title]] of models.entries()) {
      const ours = score({ ...AS_PAPER, features }, () => pastFor(data));
      yield { test: `${test}: the paper’s method, ${title}`, measure, paper: paper[at], ours };
    }
  }
}

/** Tables 9 and 10, without the Chile earthquake, which is not in CrisisLex. */
export function* domainRows(data: string): Generator<Row> {
  const tables: [string, Task, EventCode[], [EventCode, number][]][] = [
    [
      'Table 9',
      TWO_CLASSES,
      ['PF', 'CF', 'QF'],
      [
        ['MF', 0.808],
        ['AF', 0.741],
        ['SF', 0.612],
      ],
    ],
    [
      'Table 10',
      FIVE_CLASSES,
      ['CF', 'CE', 'PF', 'TP', 'AB'],
      [
        ['MF', 0.719],
        ['TY', 0.663],
        ['CW', 0.862],
      ],
    ],
  ];
  for (const [table, task, from, tests] of tables) {
    for (const [to, paper] of tests) {
      const score = across(task, data, [[from, to]]);
      const both = [
        score({ ...AS_PAPER, features: 'win-aung' }, () => pastFor(data)),
        score({ balance: 'none' }),
      ];
      yield {
        test: `${from.join('+')} to ${to} (${table}): the paper’s method, ours`,
        measure: 'weighted F1',
        paper,
        ours: both.map((value) => value.toFixed(3)).join(', '),
      };
    }
  }
}
