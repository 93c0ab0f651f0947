import { z } from 'zod';
import type { Progress } from '../../jobs/job.ts';
import { EXPERIMENTS, namesOf } from '../../present/models/choices.ts';
import type { ExperimentResult } from '../../present/models/results.ts';
import type { ModelSource } from '../store/models.ts';
import type { TaskPosts } from '../store/training-set.ts';
import type { LabelledPosts } from '../training/labelled.ts';
import type { Prepared } from '../training/prepare.ts';
import { type Recipe, type RecipeChoices, recipeSchema } from '../training/recipe.ts';
import type { TrainingRequest } from '../training/tasks.ts';
import type { Trainer } from '../training/trainer.ts';

export const experimentSchema = z.object({
  experiment: z.enum(namesOf(EXPERIMENTS)),
  task: z.string(),
  recipe: recipeSchema.prefault({}),
  /** For `domain`: the files to train on. The others are tested. */
  trainOn: z.array(z.string()).optional(),
  /** For `layers`: the task that types the posts which have the recipe's informative label. */
  secondTask: z.string().optional(),
  /** For `model`: the one to test. */
  model: z.string().optional(),
});

export type ExperimentOptions = z.output<typeof experimentSchema>;

export interface ExperimentRequest extends TrainingRequest {
  options: ExperimentOptions;
  second?: TaskPosts;
  model?: ModelSource;
}

/** What an experiment has to work with. */
export interface Setting extends Prepared {
  request: ExperimentRequest;
  recipe: Recipe;
  /** A trainer on the task's posts, or on another task's. */
  trainer: (choices: RecipeChoices, task?: string, posts?: LabelledPosts) => Trainer;
  progress: Progress;
}

export type Experiment = (setting: Setting) => ExperimentResult;
