/** Experiments that set recipes side by side on the same folds. */
import { Refusal } from '../../errors.ts';
import { formatNumber, formatPercent } from '../../present/format.ts';
import {
  BALANCES,
  FEATURE_SETS,
  type LearnerName,
  LEARNERS,
  namesOf,
  POWER_GROUPS,
} from '../../present/models/choices.ts';
import { formatCell, readCurve, type ResultCell } from '../../present/models/results.ts';
import { learningCurve } from '../evaluation/curve.ts';
import type { Metrics } from '../../present/models/figures.ts';
import { meanOf } from '../evaluation/metrics.ts';
import { foldsOf, validate } from '../evaluation/validation.ts';
import { MOST_SMO_POSTS } from '../learners/smo.ts';
import { labelledRows } from '../training/labelled.ts';
import type { RecipeChoices } from '../training/recipe.ts';
import type { Experiment, Setting } from './experiment.ts';
import { compareTransductive, PAPER_GROUPS } from './power.ts';

const PAPERS: [string, RecipeChoices][] = [
  ['Power et al.', { features: 'power', groups: PAPER_GROUPS }],
  ['Win and Aung', { features: 'win-aung' }],
  ['Bag of words', { features: 'words' }],
];
const COMPARED_LEARNERS: LearnerName[] = ['svm', 'logistic', 'smo', 'bayes', 'forest', 'boosting'];

function crossValidate(setting: Setting, stage: string, choices: RecipeChoices): Metrics {
  const folds = foldsOf(setting.posts, setting.recipe.seed);
  const report = (_: string, fraction?: number): void => setting.progress(stage, fraction);
  return validate(setting.trainer(choices), folds, report).metrics;
}

export const compareCurves: Experiment = (setting) => {
  const { recipe, trainer, progress } = setting;
  const own = `${LEARNERS[recipe.learner]}, ${FEATURE_SETS[recipe.features].toLowerCase()}`;
  const curves = [[own, recipe] as const, ...PAPERS].map(([name, choices]) =>
    learningCurve(name, trainer(choices), progress),
  );
  return {
    reading: readCurve(curves[0]),
    curves,
    tables: [
      {
        title: 'Balanced accuracy by number of labels',
        columns: ['Labels', ...curves.map(({ name }) => name)],
        rows: curves[0].points.map(({ labels }, at) => [
          formatNumber(labels),
          ...curves.map(({ points }) => ({
            mean: points[at].mean,
            deviation: points[at].deviation,
          })),
        ]),
      },
    ],
  };
};

export const compareWithTransductive: Experiment = ({ posts, recipe, progress }) => {
  const { positiveShare, seed } = recipe;
  const runs = [PAPER_GROUPS, [...POWER_GROUPS]].map((groups) =>
    compareTransductive(posts, { groups, positiveShare, seed }, progress),
  );
  if (runs[0].length === 0) {
    throw new Refusal('Too few labels: a fifth of them must hold two posts for each label.');
  }
  const gain = meanOf(runs[0].map(({ svm, transductive }) => transductive.mean - svm.mean));
  return {
    reading: `Reading the unlabelled posts ${gain < 0 ? 'lowers' : 'raises'} accuracy by ${Math.abs(100 * gain).toFixed(1)} points on average, with unigrams and mentions as features.`,
    tables: runs.map((rows, at) => ({
      title: at === 0 ? 'Accuracy with unigrams and mentions' : 'Accuracy with all six groups',
      columns: ['Share labelled', 'Labelled / unlabelled', 'SVM', 'Transductive SVM'],
      rows: rows.map(({ share, labelled, unlabelled, svm, transductive }) => [
        formatPercent(share),
        `${labelled} / ${unlabelled}`,
        svm,
        transductive,
      ]),
    })),
  };
};

/** Win and Aung's two comparisons: feature models under one learner, and learners on their features. */
export const compareLearners: Experiment = (setting) => {
  const { recipe, posts } = setting;
  const scored = (title: string, choices: RecipeChoices): ResultCell[] => {
    const metrics = crossValidate(setting, `Testing: ${title}`, { ...choices, balance: 'none' });
    return [title, metrics.weightedPrecision, metrics.accuracy, metrics.weightedF1];
  };
  const { informative } = recipe;
  const byFeatures = namesOf(FEATURE_SETS).map((features) =>
    scored(FEATURE_SETS[features], { features, informative }),
  );
  const isSmall = labelledRows(posts).length * Math.sqrt(posts.labels.length - 1) <= MOST_SMO_POSTS;
  const byLearner = COMPARED_LEARNERS.map((learner) =>
    learner === 'smo' && !isSmall
      ? [LEARNERS.smo, 'too many posts', '', '']
      : scored(LEARNERS[learner], { features: 'win-aung', learner, informative }),
  );
  const [best] = byFeatures.toSorted((a, b) => Number(b[3]) - Number(a[3]));
  const scores = ['Weighted precision', 'Weighted recall', 'Weighted F1'];
  return {
    reading: `"${formatCell(best[0])}" does best on these labels, with a weighted F1 of ${formatCell(best[3])}.`,
    tables: [
      {
        title: 'Features, under the linear SVM',
        columns: ['Features', ...scores],
        rows: byFeatures,
      },
      {
        title: 'Learners, on the features of Win and Aung',
        columns: ['Learner', ...scores],
        rows: byLearner,
      },
    ],
  };
};

/** Class weights against the under-sampling that Power et al. used. */
export const compareBalances: Experiment = (setting) => {
  const results = namesOf(BALANCES).map((balance) => ({
    title: BALANCES[balance],
    ...crossValidate(setting, `Testing: ${BALANCES[balance]}`, { ...setting.recipe, balance }),
  }));
  const supports = results[0].classes.map(({ support }) => support);
  const rarest = supports.indexOf(Math.min(...supports));
  const label = setting.posts.labels[rarest];
  const [best] = results.toSorted((a, b) => b.macroF1 - a.macroF1);
  return {
    reading: `"${best.title}" gives the highest macro F1, ${formatCell(best.macroF1)}. The rarest label is "${label}".`,
    tables: [
      {
        title: 'Ways to treat uneven labels',
        columns: [
          'Treatment',
          'Balanced accuracy',
          'Macro F1',
          `Precision of ${label}`,
          `Recall of ${label}`,
        ],
        rows: results.map(({ title, balancedAccuracy, macroF1, classes }) => [
          title,
          balancedAccuracy,
          macroF1,
          classes[rarest].precision,
          classes[rarest].recall,
        ]),
      },
    ],
  };
};
