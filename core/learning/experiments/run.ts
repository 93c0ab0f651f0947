import type { Progress } from '../../jobs/job.ts';
import type { ExperimentName } from '../../present/models/choices.ts';
import type { ExperimentResult } from '../../present/models/results.ts';
import { trainerForTask } from '../training/basis.ts';
import { preparePosts } from '../training/prepare.ts';
import { recipeOf } from '../training/recipe.ts';
import {
  compareBalances,
  compareCurves,
  compareLearners,
  compareWithTransductive,
} from './comparisons.ts';
import type { Experiment, ExperimentRequest, Setting } from './experiment.ts';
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
  const notes = new Set(prepared.notes);
  const trainer: Setting['trainer'] = (choices, task = given.task, posts = prepared.posts) => {
    const chosen = recipeOf({ seed: recipe.seed, ...choices });
    const made = trainerForTask(chosen, task, posts, starts);
    for (const note of made.notes) notes.add(note);
    return made.trainer;
  };
  const result = BY_NAME[options.experiment]({ ...prepared, request, recipe, trainer, progress });
  return { ...result, notes: [...notes] };
}
