import type { Metrics } from '../../core/present/models/figures.ts';
import { measure } from '../../core/learning/evaluation/metrics.ts';
import {
  type HeldOut,
  unlabelledRows,
  validate,
} from '../../core/learning/evaluation/validation.ts';
import { winners } from '../../core/learning/learners/classifier.ts';
import { indices } from '../../core/learning/learners/rows.ts';
import type { ModelCard } from '../../core/learning/model/card.ts';
import type { Model } from '../../core/learning/model/model.ts';
import { assembleModel } from '../../core/learning/training/assemble.ts';
import { labelledRows } from '../../core/learning/training/labelled.ts';
import type { Trainer } from '../../core/learning/training/trainer.ts';
import { type Design, DESIGNS, distinct, trainerFor } from './design.ts';
import { type Example, EXAMPLES } from './examples.ts';
import { heldOutFolds } from './held-out.ts';
import { FIVE_TYPES } from './public-sets.ts';

/** Drops most features, and changes almost no prediction. */
const LEAST_WEIGHT = 0.03;
/** About what calibration finds for these SVMs. */
export const USUAL_SHARPNESS = 2;

export interface Tested {
  examples: Example[];
  trainer: Trainer;
  heldOut: HeldOut;
}

export function examplesOf(name: string, data: string): Example[] {
  return distinct(EXAMPLES[name](data));
}

/** Tests a shipped model's design on the events, or the written posts, that each fold has not seen. */
export function testDesign(name: string, data: string): Tested {
  const examples = examplesOf(name, data);
  const trainer = trainerFor(DESIGNS[name], examples);
  return { examples, trainer, heldOut: validate(trainer, heldOutFolds(examples)) };
}

/** Scores on the held-out posts that pass `keep`, choosing among the first `choices` labels. */
export function metricsAmong(
  { examples, trainer, heldOut }: Tested,
  keep: (example: Example) => boolean,
  choices = trainer.posts.labels.length,
): Metrics {
  const classes = trainer.posts.labels.length;
  const places = indices(heldOut.rows.length).filter((at) => keep(examples[heldOut.rows[at]]));
  const scores = places.flatMap((at) =>
    Array.from(heldOut.scores.subarray(at * classes, at * classes + choices)),
  );
  const truth = places.map((at) => heldOut.truth[at]);
  return measure(truth, winners(Float32Array.from(scores), choices), classes);
}

export function hasFiveTypes({ label }: Example): boolean {
  return FIVE_TYPES.includes(label);
}

export function finishModel(
  trainer: Trainer,
  card: ModelCard,
  sharpness: number,
  cues?: string[],
): Model {
  const { posts } = trainer;
  const fitted = trainer.fit(labelledRows(posts), { unlabelled: unlabelledRows(posts) });
  return assembleModel(trainer, fitted, indices(posts.corpus.size), {
    card,
    sharpness,
    cues,
    leastWeight: LEAST_WEIGHT,
  });
}

export function blankCard(name: string): ModelCard {
  return {
    name,
    summary: '',
    data: [],
    licence: '',
    languages: '',
    method: '',
    limits: [],
    scores: [],
    curves: [],
  };
}

/** A model for another to start from, without the tests and the card of a shipped one. */
export function priorModel(design: Design, examples: Example[]): Model {
  return finishModel(trainerFor(design, examples), blankCard('prior'), USUAL_SHARPNESS);
}
