import type { Progress } from '../../jobs/job.ts';
import type { ExperimentName } from '../../present/models/choices.ts';
import type { ExperimentResult } from '../../present/models/results.ts';
import { basisFor, preparePosts } from '../training/prepare.ts';
import { type RecipeChoices, recipeOf } from '../training/recipe.ts';
import { Trainer } from '../training/trainer.ts';
import {
  compareBalances,
  compareCurves,
  compareLearners,
  compareWithTransductive,
} from './comparisons.ts';
import type { Experiment, ExperimentRequest } from './experiment.ts';
import { twoLayers } from './layers.ts';
import { describeSearch, searchFeatures } from './power.ts';
import { testModel } from './test-model.ts';
import { crossDomain, crossEvent } from './transfer.ts';

const BY_NAME: Record<ExperimentName, Experiment> = {
  curves: compareCurves,
  features: ({ posts, recipe, progress }) =>
    describeSearch(searchFeatures(posts, recipe.seed, progress)),
  transductive: compareWithTransductive,
  learners: compareLearners,
  balance: compareBalances,
  events: crossEvent,
  domain: crossDomain,
  layers: twoLayers,
  model: testModel,
};

export function runExperiment(
  request: ExperimentRequest,
  progress: Progress,
): ExperimentResult & { notes: string[] } {
  const { given, recipe, starts, options } = request;
  progress('Reading the labelled posts');
  const prepared = preparePosts(given);
  const trainer = (choices: RecipeChoices): Trainer => {
    const chosen = recipeOf({ seed: recipe.seed, ...choices });
    const made = basisFor(chosen, given.task, prepared.posts.labels, starts);
    return new Trainer(prepared.posts, made.recipe, made.basis);
  };
  const result = BY_NAME[options.experiment]({ ...prepared, request, recipe, trainer, progress });
  return { ...result, notes: prepared.notes };
}
