/** Training on some events and testing on others (Win and Aung, 5.2.2 and 5.2.3). An event is a file. */
import { Refusal, WrongUsage } from '../../errors.ts';
import { formatNumber } from '../../present/format.ts';
import { formatCell } from '../../present/models/results.ts';
import type { Metrics } from '../../present/models/figures.ts';
import { meanOf } from '../evaluation/metrics.ts';
import { foldsOf, testSplit, validate } from '../evaluation/validation.ts';
import { scoredRows } from '../training/labelled.ts';
import type { Trainer } from '../training/trainer.ts';
import type { Experiment, Setting } from './experiment.ts';

const FEWEST_POSTS = 20;
const MOST_EVENTS = 30;

/** The labelled rows of each file that has enough of them. */
function eventsOf({ posts, originals }: Setting): Map<string, number[]> {
  const scored = scoredRows(posts);
  const names = [...new Set(scored.map((row) => originals[row].source))].sort();
  const events = names
    .map((name) => [name, scored.filter((row) => originals[row].source === name)] as const)
    .filter(([, rows]) => rows.length >= FEWEST_POSTS);
  if (events.length >= 2 && events.length <= MOST_EVENTS) return new Map(events);
  throw new Refusal(
    `This needs 2 to ${MOST_EVENTS} events, each imported as its own file with ${FEWEST_POSTS} labelled posts or more. This case has ${events.length}.`,
  );
}

/** No near-copy of a tested post is trained on. */
function transfer(trainer: Trainer, from: number[], test: number[]): Metrics {
  const groupOf = (row: number): number => trainer.posts.together?.[row] ?? row;
  const tested = new Set(test.map(groupOf));
  return testSplit(trainer, { train: from.filter((row) => !tested.has(groupOf(row))), test });
}

function within(trainer: Trainer, rows: number[]): Metrics {
  const folds = foldsOf(trainer.posts, trainer.recipe.seed, { among: rows });
  return validate(trainer, folds).metrics;
}

export const crossEvent: Experiment = (setting) => {
  const events = [...eventsOf(setting)];
  const trainer = setting.trainer(setting.recipe);
  const matrix = events.map(([name, train], i) => {
    setting.progress(`Training on ${name}`, i / events.length);
    return events.map(
      ([, test], j) =>
        (i === j ? within(trainer, test) : transfer(trainer, train, test)).weightedF1,
    );
  });
  const same = meanOf(matrix.map((row, i) => row[i]));
  const across = meanOf(matrix.flatMap((row, i) => row.toSpliced(i, 1)));
  return {
    reading: `The mean weighted F1 is ${formatCell(same)} within an event (the diagonal, by cross-validation) and ${formatCell(across)} on another event.`,
    tables: [
      {
        title: 'Weighted F1, trained on the row’s event and tested on the column’s',
        columns: ['Trained on', ...events.map((_, j) => `On ${j + 1}`)],
        rows: events.map(([name], i) => [`${i + 1}. ${name}`, ...matrix[i]]),
        shaded: true,
      },
    ],
  };
};

/** The files whose names hold what was typed. */
function filesMeant(wanted: string[], names: string[]): string[] {
  return wanted.flatMap((part) => {
    const found = names.filter((name) => name.toLowerCase().includes(part.toLowerCase()));
    if (found.length > 0) return names.includes(part) ? [part] : found;
    throw new WrongUsage(`No labelled file is called "${part}". Choose from ${names.join(', ')}.`);
  });
}

/** Trains on the chosen events together, or else on all but the one that is tested. */
export const crossDomain: Experiment = (setting) => {
  const events = eventsOf(setting);
  const names = [...events.keys()];
  const chosen = [...new Set(filesMeant(setting.request.options.trainOn ?? [], names))];
  const tested = names.filter((name) => !chosen.includes(name));
  if (tested.length === 0)
    throw new WrongUsage('Leave at least one event out of training, to test on.');
  const trainer = setting.trainer(setting.recipe);
  const rowsOf = (name: string): number[] => events.get(name) ?? [];
  const results = tested.map((name, at) => {
    setting.progress(`Testing on ${name}`, at / tested.length);
    const from = chosen.length > 0 ? chosen : names.filter((other) => other !== name);
    return transfer(trainer, from.flatMap(rowsOf), rowsOf(name));
  });
  const mean = meanOf(results.map(({ weightedF1 }) => weightedF1));
  return {
    reading: `Trained on ${chosen.join(', ') || 'all the other events'}, the mean weighted F1 on an event is ${formatCell(mean)}.`,
    tables: [
      {
        title: 'Scores on each event that was left out',
        columns: ['Tested on', 'Posts', 'Accuracy', 'Weighted precision', 'Weighted F1'],
        rows: results.map(({ accuracy, weightedPrecision, weightedF1 }, at) => [
          tested[at],
          formatNumber(rowsOf(tested[at]).length),
          accuracy,
          weightedPrecision,
          weightedF1,
        ]),
      },
    ],
  };
};
