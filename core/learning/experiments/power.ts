/** The experiments of Power et al., sections 4.2 and 4.3. */
import type { Progress } from '../../jobs/job.ts';
import { formatPercent } from '../../present/format.ts';
import { POWER_GROUPS, type PowerGroup } from '../../present/models/choices.ts';
import type { ExperimentResult } from '../../present/models/results.ts';
import { stratifiedOrder } from '../evaluation/folds.ts';
import type { Spread } from '../../present/models/figures.ts';
import { meanOf, measure, spreadOf } from '../evaluation/metrics.ts';
import { foldsOf } from '../evaluation/validation.ts';
import { groupOf, powerTable } from '../features/power.ts';
import { predictRows, winners } from '../learners/classifier.ts';
import { indices, pickRows, scaleColumns } from '../learners/rows.ts';
import { linearSvm } from '../learners/svm.ts';
import { type LabelledPosts, scoredRows } from '../training/labelled.ts';
import { recipeOf } from '../training/recipe.ts';
import { largestValueScales } from '../training/scaling.ts';
import { scoreFitted, Trainer } from '../training/trainer.ts';

/** The combination that did best in the paper. */
export const PAPER_GROUPS: PowerGroup[] = ['mentions', 'unigrams'];
const LABELLED_SHARES = [0.05, 0.1, 0.15, 0.2];

export interface Combination {
  groups: PowerGroup[];
  accuracy: Spread;
  macroF1: number;
}

/** All 63 combinations of the six groups under 10-fold cross-validation, the most accurate first. */
export function searchFeatures(posts: LabelledPosts, seed = 1, progress?: Progress): Combination[] {
  const { names, rows } = powerTable(posts.corpus);
  const groupBits = names.map((name) => 1 << POWER_GROUPS.indexOf(groupOf(name)));
  const masks = indices(2 ** POWER_GROUPS.length).slice(1);
  const classes = posts.labels.length;
  const fullScale = largestValueScales(rows);
  const folds = foldsOf(posts, seed).map(({ train, test }) => {
    // The folds share one set of rows, in which only their own training rows have any weight.
    const weights = new Float32Array(rows.size);
    for (const row of train) weights[row] = 1;
    // Neighbouring combinations differ by a count or two, so each starts from the last solution.
    const warm = { duals: new Float32Array(rows.size * classes), passes: 0 };
    return { test, truth: test.map((row) => posts.truth[row]), weights, warm };
  });
  return masks
    .map((mask, at) => {
      progress?.('Trying 63 combinations', at / masks.length);
      const scale = fullScale.map((full, column) => (groupBits[column] & mask ? full : 0));
      const chosen = scaleColumns(rows, scale);
      const results = folds.map(({ test, truth, weights, warm }) => {
        const examples = { rows: chosen, labels: posts.truth, classes, weights };
        const svm = linearSvm(examples, { seed, warm });
        return measure(truth, predictRows(svm, pickRows(chosen, test)), classes);
      });
      return {
        groups: POWER_GROUPS.filter((_, bit) => mask & (1 << bit)),
        accuracy: spreadOf(results.map(({ accuracy }) => accuracy)),
        macroF1: meanOf(results.map(({ macroF1 }) => macroF1)),
      };
    })
    .sort((a, b) => b.accuracy.mean - a.accuracy.mean || a.groups.length - b.groups.length);
}

export function describeSearch(ranked: Combination[]): ExperimentResult {
  const [best] = ranked;
  const ablations = best.groups.flatMap((group) => {
    const rest = best.groups.filter((other) => other !== group).join();
    const without = ranked.find(({ groups }) => groups.join() === rest);
    return without ? [[`without ${group}`, without.accuracy, without.macroF1]] : [];
  });
  const least = best.accuracy.mean - best.accuracy.deviation;
  const close = ranked.filter(({ accuracy }) => accuracy.mean >= least).length - 1;
  return {
    reading: `The best combination is ${best.groups.join(' + ')}, at ${formatPercent(best.accuracy.mean, 1)} accuracy. ${close} of the other 62 are within its spread. Being the best of 63 flatters its score a little.`,
    tables: [
      {
        title: 'The best combination, and what each group adds',
        columns: ['Features', 'Accuracy', 'Macro F1'],
        rows: [[best.groups.join(' + '), best.accuracy, best.macroF1], ...ablations],
      },
      {
        title: 'All combinations',
        columns: ['Rank', 'Features', 'Accuracy', 'Macro F1'],
        rows: ranked.map((row, at) => [
          `${at + 1}`,
          row.groups.join(' + '),
          row.accuracy,
          row.macroF1,
        ]),
      },
    ],
  };
}

export interface TransductiveRow {
  share: number;
  labelled: number;
  unlabelled: number;
  svm: Spread;
  transductive: Spread;
}

/**
 * The paper's comparison. For each share k, the posts are cut into 1/k parts. Each part in turn
 * keeps its labels and is tested by 2-fold cross-validation, while the rest serve unlabelled.
 */
export function compareTransductive(
  posts: LabelledPosts,
  choices: { groups: PowerGroup[]; positiveShare?: number; seed: number },
  progress?: Progress,
): TransductiveRow[] {
  const classes = posts.labels.length;
  const order = stratifiedOrder(scoredRows(posts), posts.truth, choices.seed);
  const trainers = (['svm', 'transductive'] as const).map(
    (learner) =>
      new Trainer(posts, recipeOf({ ...choices, features: 'power', learner, balance: 'none' })),
  );
  const accuracyOn = (trainer: Trainer, part: number[], unlabelled: number[]): number => {
    const halves = [part.slice(0, part.length >> 1), part.slice(part.length >> 1)];
    const guesses = halves.flatMap((test, half) => {
      const fitted = trainer.fit(halves[1 - half], { unlabelled });
      return Array.from(winners(scoreFitted(fitted, test), classes));
    });
    return meanOf(part.map((row, at) => Number(guesses[at] === posts.truth[row])));
  };
  return LABELLED_SHARES.flatMap((share) => {
    const size = Math.round(share * order.length);
    if (size < 2 * classes) return [];
    const parts = Math.ceil(1 / share);
    const scores = indices(parts).map((at) => {
      progress?.(`Comparing at ${formatPercent(share)} of the labels`, at / parts);
      const start = Math.min(at * size, order.length - size);
      const rest = order.toSpliced(start, size);
      return trainers.map((trainer) => accuracyOn(trainer, order.slice(start, start + size), rest));
    });
    const [svm, transductive] = [0, 1].map((k) => spreadOf(scores.map((pair) => pair[k])));
    return [{ share, labelled: size, unlabelled: order.length - size, svm, transductive }];
  });
}
