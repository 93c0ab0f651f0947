import type { Progress } from '../../jobs/job.ts';
import { countOf } from '../../present/format.ts';
import { learningCurve } from '../evaluation/curve.ts';
import type {
  LearningCurve,
  Metrics,
  ReliabilityBin,
  Spread,
  ThresholdPoint,
} from '../../present/models/figures.ts';
import { measure, spreadOf } from '../evaluation/metrics.ts';
import {
  calibrated,
  fitSharpness,
  precisionRecall,
  reliability,
} from '../evaluation/probabilities.ts';
import { foldsOf, type HeldOut, unlabelledRows, validate } from '../evaluation/validation.ts';
import { winners } from '../learners/classifier.ts';
import type { ModelCard } from '../model/card.ts';
import type { Model } from '../model/model.ts';
import { assembleModel } from './assemble.ts';
import { labelledRows } from './labelled.ts';
import { describeRecipe } from './recipe.ts';
import { Trainer } from './trainer.ts';

/** How a model did on held-out posts. */
export interface Evaluation {
  labels: string[];
  tested: number;
  metrics: Metrics;
  /** On all the tested posts, with its spread over the folds. */
  balancedAccuracy: Spread;
  /** On the posts that were drawn at random, where there are enough of them. */
  randomCheck?: { tested: number; balancedAccuracy: number };
  /** For each label. */
  thresholds: ThresholdPoint[][];
  reliability: ReliabilityBin[];
  sharpness: number;
}

export interface TrainingInput {
  name: string;
  task: string;
  trainer: Trainer;
  /** The rows that were drawn at random for labelling. */
  randomRows: number[];
}

/** A model fitted to all the labelled rows, and the solver's state for each of them. */
export interface FinalFit {
  model: Model;
  rows: number[];
  duals: Float32Array;
  passes: number;
}

export interface Trained extends FinalFit {
  evaluation: Evaluation;
  heldOut: { rows: number[]; probabilities: Float32Array };
}

const FEWEST_RANDOM = 30;
/** With more labels than this, starting from a model matters too little to draw a second curve. */
const MOST_FOR_COMPARISON = 1500;
/** One fit of these takes seconds, and a curve needs at least sixty. */
const TOO_SLOW_FOR_CURVES = ['smo'];

function evaluationOf(heldOut: HeldOut, labels: string[], randomRows: number[]): Evaluation {
  const { rows, truth, scores, metrics, byFold } = heldOut;
  const sharpness = fitSharpness(scores, truth, labels.length);
  const probabilities = calibrated(scores, labels.length, sharpness);
  const drawn = new Set(randomRows);
  const isDrawn = (_: number, at: number): boolean => drawn.has(rows[at]);
  const predicted = winners(scores, labels.length).filter(isDrawn);
  const { balancedAccuracy } = measure(truth.filter(isDrawn), predicted, labels.length);
  return {
    labels,
    tested: rows.length,
    metrics,
    // A fold can lack a rare label, so the mean over the folds would flatter.
    balancedAccuracy: {
      ...spreadOf(byFold.map((fold) => fold.balancedAccuracy)),
      mean: metrics.balancedAccuracy,
    },
    randomCheck:
      predicted.length < FEWEST_RANDOM ? undefined : { tested: predicted.length, balancedAccuracy },
    thresholds: labels.map((_, label) => precisionRecall(probabilities, truth, label)),
    reliability: reliability(probabilities, truth),
    sharpness,
  };
}

function curvesOf(name: string, trainer: Trainer, progress: Progress): LearningCurve[] {
  const { posts, recipe, starts } = trainer;
  if (TOO_SLOW_FOR_CURVES.includes(recipe.learner)) return [];
  const curve = learningCurve(name, trainer, progress);
  if (starts.length === 0 || labelledRows(posts).length > MOST_FOR_COMPARISON) return [curve];
  return [curve, learningCurve('from the labels alone', new Trainer(posts, recipe), progress)];
}

function cardOf(input: TrainingInput, evaluation: Evaluation, curves: LearningCurve[]): ModelCard {
  const { name, task, trainer } = input;
  const { posts, recipe, starts } = trainer;
  const inherited = starts.map(({ card }) => card);
  const test = `10-fold cross-validation on ${countOf(evaluation.tested, 'post')}`;
  return {
    name,
    summary: `Trained on the labels of the task "${task}".`,
    data: [
      `${countOf(labelledRows(posts).length, 'labelled post')} of one case`,
      ...new Set(inherited.flatMap(({ data }) => data)),
    ],
    licence: 'That of the labels, and of the data of the models that it started from',
    languages: 'Those of the labelled posts',
    method: describeRecipe(recipe),
    limits: [
      'The scores hold for posts like the labelled ones, and will be lower on other events.',
    ],
    scores: [
      { test, measure: 'balanced accuracy', value: evaluation.metrics.balancedAccuracy },
      { test, measure: 'macro F1', value: evaluation.metrics.macroF1 },
    ],
    curves,
  };
}

/** Fits to all the labelled rows. `earlier` gives the solver's last state for each, if it has one. */
export function fitAll(
  trainer: Trainer,
  finish: { card: ModelCard; sharpness: number },
  earlier: (row: number) => number[] | undefined = () => undefined,
): FinalFit {
  const { posts } = trainer;
  const rows = labelledRows(posts);
  const classes = posts.labels.length;
  const warm = { duals: new Float32Array(rows.length * classes), passes: 0 };
  rows.forEach((row, at) => warm.duals.set(earlier(row) ?? [], at * classes));
  const fitted = trainer.fit(rows, { unlabelled: unlabelledRows(posts), warm });
  return { model: assembleModel(trainer, fitted, rows, finish), rows, ...warm };
}

/** Tests a recipe by cross-validation, draws its learning curve, and trains it on every label. */
export function trainModel(input: TrainingInput, progress: Progress): Trained {
  const { name, trainer, randomRows } = input;
  const { posts, recipe } = trainer;
  const heldOut = validate(trainer, foldsOf(posts, recipe.seed), progress);
  const evaluation = evaluationOf(heldOut, posts.labels, randomRows);
  const { sharpness } = evaluation;
  const card = cardOf(input, evaluation, curvesOf(name, trainer, progress));
  progress('Training on all the labels');
  const probabilities = calibrated(heldOut.scores, posts.labels.length, sharpness);
  return {
    ...fitAll(trainer, { card, sharpness }),
    evaluation,
    heldOut: { rows: heldOut.rows, probabilities },
  };
}
