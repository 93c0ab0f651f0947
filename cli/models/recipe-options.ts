import { type Command, InvalidArgumentError } from 'commander';
import type { RecipeChoices } from '../../core/learning/training/recipe.ts';
import {
  BALANCES,
  FEATURE_SETS,
  LEARNERS,
  namesOf,
  POWER_GROUPS,
} from '../../core/present/models/choices.ts';
import { choice, integerFrom, numberFrom } from '../options.ts';
import type { JsonOption } from '../terminal.ts';

export type RecipeOptions = JsonOption & RecipeChoices & { task?: string };

export function commaList(text: string): string[] {
  return text
    .split(',')
    .map((item) => item.trim())
    .filter(Boolean);
}

function groupList(text: string): string[] {
  const groups = commaList(text.toLowerCase());
  const isKnown = (group: string): boolean => POWER_GROUPS.some((known) => known === group);
  if (groups.length > 0 && groups.every(isKnown)) return groups;
  throw new InvalidArgumentError(`Choose from ${POWER_GROUPS.join(', ')}.`);
}

/** The options that `train` and `evaluate` share. Each is named as in a recipe. */
export function addRecipeOptions(command: Command): Command {
  return command
    .option('--task <name>', 'the labels to use; needed if the case has several tasks')
    .addOption(choice('--features <set>', 'default: afterword', namesOf(FEATURE_SETS)))
    .option('--groups <list>', `for power: some of ${POWER_GROUPS.join(',')}`, groupList)
    .addOption(choice('--learner <name>', 'default: svm', namesOf(LEARNERS)))
    .option('--cost <c>', 'the SVM’s C: higher fits the labels more closely', numberFrom(1e-4, 1e4))
    .addOption(choice('--balance <how>', 'for uneven labels; default: weights', namesOf(BALANCES)))
    .option(
      '--select <n>',
      'keep the best n features; default: 300 for win-aung, else all',
      integerFrom(0, 1e9),
    )
    .option(
      '--start <models>',
      'models to start from, or "none"; default: the nearest shipped ones',
      (text) => commaList(text).filter((name) => name.toLowerCase() !== 'none'),
    )
    .option(
      '--positive-share <share>',
      'for transductive: the first label’s share of unlabelled posts',
      numberFrom(0.001, 0.999),
    )
    .option('--self-training', 'also learn from the unlabelled posts that a first model is sure of')
    .option('--informative <label>', 'the task’s label for informative posts')
    .option('--seed <n>', 'default: 1', integerFrom(0));
}
