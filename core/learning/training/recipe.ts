import { sum } from 'd3-array';
import { z } from 'zod';
import {
  BALANCES,
  FEATURE_SETS,
  LEARNERS,
  namesOf,
  POWER_GROUPS,
} from '../../present/models/choices.ts';

/** How many features Win and Aung keep (section 4). */
const WIN_AUNG_SELECTED = 300;
// Chosen on development sets of 200 to 35,000 posts; see docs/models.md.
const SVM_COST = 3.5;
const LOGISTIC_COST = 35;
const TWO_LABEL_FACTOR = 3;

/** How to train a model. What is left out gets the default that suits the rest. */
export const recipeSchema = z.object({
  features: z.enum(namesOf(FEATURE_SETS)).default('afterword'),
  /** For the features of Power et al. */
  groups: z.array(z.enum(POWER_GROUPS)).min(1).optional(),
  learner: z.enum(namesOf(LEARNERS)).default('svm'),
  cost: z.number().min(1e-4).max(1e4).optional(),
  balance: z.enum(namesOf(BALANCES)).default('weights'),
  /** How many features to keep, by information gain. 0 keeps all. */
  select: z.int().min(0).optional(),
  /** Words that fewer training posts hold are left out. */
  fewestPosts: z.int().min(1).default(1),
  /** The models to start from. By default they are chosen among the shipped ones. */
  start: z.array(z.string()).optional(),
  /** Whether to train a second time, on what the first model makes of the unlabelled posts too. */
  selfTraining: z.boolean().default(false),
  positiveShare: z.number().gt(0).lt(1).optional(),
  /** The label of the informative posts, from which Win and Aung's lexicon is extended. */
  informative: z.string().optional(),
  seed: z.int().min(0).default(1),
});

export type Recipe = z.output<typeof recipeSchema>;
export type RecipeChoices = z.input<typeof recipeSchema>;

export function recipeOf(choices: RecipeChoices = {}): Recipe {
  return recipeSchema.parse(choices);
}

export function selectedCount({ select, features }: Recipe): number {
  return select ?? (features === 'win-aung' ? WIN_AUNG_SELECTED : 0);
}

/**
 * LIBLINEAR's default of 1. On word parts, C falls with the root of the labels' total weight, since
 * with a fixed C a large set would be fitted to its labellers' mistakes.
 */
export function costOf({ cost, features, learner }: Recipe, totals: number[]): number {
  if (cost !== undefined || features !== 'afterword') return cost ?? 1;
  const usual = learner === 'logistic' ? LOGISTIC_COST : SVM_COST;
  return (usual * (totals.length === 2 ? TWO_LABEL_FACTOR : 1)) / Math.sqrt(sum(totals));
}

export function describeRecipe(recipe: Recipe): string {
  const { features, groups, learner, cost, balance, start = [], seed } = recipe;
  const selected = selectedCount(recipe);
  return [
    `${LEARNERS[learner]} on the features "${FEATURE_SETS[features]}"`,
    features === 'power' && groups && `groups ${groups.join(', ')}`,
    selected > 0 && `the best ${selected} by information gain`,
    start.length > 0 && `starting from ${start.join(' and ')}`,
    recipe.selfTraining && 'with self-training',
    `uneven labels: ${BALANCES[balance].toLowerCase()}`,
    `C ${cost ?? (features === 'afterword' ? 'by the number of posts' : 1)}`,
    `seed ${seed}`,
  ]
    .filter(Boolean)
    .join('; ');
}
