import { existsSync } from 'node:fs';
import type { Command } from 'commander';
import type { Case } from '../../core/case/case.ts';
import { Refusal, WrongUsage } from '../../core/errors.ts';
import type { Job } from '../../core/jobs/job.ts';
import type { LabelCounts } from '../../core/learning/store/predictions.ts';
import { countOf } from '../../core/present/format.ts';
import { type ExperimentName, EXPERIMENTS, namesOf } from '../../core/present/models/choices.ts';
import { choiceArgument } from '../options.ts';
import { type JsonOption, print, withCase } from '../terminal.ts';
import { describeCounts, describeExperiment, describeTraining } from './describe.ts';
import { addLexiconCommand } from './lexicon.ts';
import { addCatalogueCommands } from './catalogue.ts';
import { addRecipeOptions, commaList, type RecipeOptions } from './recipe-options.ts';

/** The name of a model, which is imported first if it was given as a file. */
async function modelMeant(theCase: Case, nameOrFile: string): Promise<string> {
  const { isShipped } = await import('../../core/learning/store/models.ts');
  if (isShipped(nameOrFile)) return nameOrFile.toLowerCase();
  const { importModel, listOwnModels } = await import('../../core/learning/store/own-models.ts');
  const isOwn = (await listOwnModels(theCase)).some(({ name }) => name === nameOrFile);
  const isFile = /[./\\]/.test(nameOrFile) || (!isOwn && existsSync(nameOrFile));
  return isFile ? importModel(theCase, nameOrFile) : nameOrFile.toLowerCase();
}

async function taskMeant(theCase: Case, given: string | undefined): Promise<string> {
  if (given !== undefined) return given;
  const { trainableTasks } = await import('../../core/learning/catalogue.ts');
  const names = (await trainableTasks(theCase)).map(({ name }) => name);
  if (names.length === 1) return names[0];
  if (names.length > 1) throw new WrongUsage(`Choose the labels with --task: ${names.join(', ')}.`);
  throw new Refusal(
    'This case has no labels. Import some with --label TASK=COLUMN, or use the Label screen.',
  );
}

function addClassify(program: Command): void {
  program
    .command('classify')
    .description('give every post a label and its probabilities')
    .argument('<case>')
    .requiredOption(
      '--model <name-or-file>',
      'informative, type, source, fire, literal, period, or your own',
    )
    .option(
      '--after <model=label>',
      'two layers: run this model first, and count only the posts with this label',
    )
    .action(async (dir: string, options: JsonOption & { model: string; after?: string }) => {
      const classify = async (theCase: Case, job: Job): Promise<LabelCounts> => {
        const model = await modelMeant(theCase, options.model);
        if (options.after !== undefined) {
          const { classifyInLayers } = await import('../../core/learning/layers.ts');
          return classifyInLayers(theCase, options.after, model, job);
        }
        const { classifyCase } = await import('../../core/learning/classify.ts');
        return classifyCase(theCase, model, job);
      };
      print(options, await withCase(dir, classify), describeCounts);
    });
}

function addTrain(program: Command): void {
  const command = program
    .command('train')
    .description(
      'train a model on a task’s labels, test it by cross-validation, and classify the case',
    )
    .argument('<case>')
    .option('--name <name>', 'what to call the model; default: after the task')
    .option('-o, --output <file>', 'also save it as a model file');
  addRecipeOptions(command).action(
    async (dir: string, options: RecipeOptions & { name?: string; output?: string }) => {
      const { trainCase } = await import('../../core/learning/train.ts');
      const { recipeOf } = await import('../../core/learning/training/recipe.ts');
      const { exportModel } = await import('../../core/learning/store/own-models.ts');
      const training = await withCase(dir, async (theCase, job) => {
        const task = await taskMeant(theCase, options.task);
        const start =
          options.start &&
          (await Promise.all(options.start.map((name) => modelMeant(theCase, name))));
        const recipe = recipeOf({ ...options, start });
        const trained = await trainCase(theCase, { task, name: options.name, recipe }, job);
        if (options.output) await exportModel(theCase, trained.name, options.output);
        return trained;
      });
      print(options, training, describeTraining);
    },
  );
  program
    .command('retrain')
    .description(
      'update one of your models with corrected and new labels, without testing it again',
    )
    .argument('<case>')
    .argument('<model>')
    .action(async (dir: string, model: string, options: JsonOption) => {
      const { retrainModel } = await import('../../core/learning/train.ts');
      const result = await withCase(dir, (theCase, job) => retrainModel(theCase, model, job));
      print(
        options,
        result,
        ({ name, posts }) => `Retrained "${name}" on ${countOf(posts, 'post')}.`,
      );
    });
}

type EvaluateOptions = RecipeOptions & { model?: string; trainOn?: string[]; secondTask?: string };

function addEvaluate(program: Command): void {
  const which = choiceArgument(
    '[experiment]',
    'default: model with --model, else curves',
    namesOf(EXPERIMENTS),
  );
  const command = program
    .command('evaluate')
    .description('run an experiment of the papers on a task’s labels, or test a model against them')
    .argument('<case>')
    .addArgument(which)
    .option('--model <name-or-file>', 'for model: the one to test')
    .option(
      '--train-on <files>',
      'for domain: parts of the names of the files to train on',
      commaList,
    )
    .option('--second-task <name>', 'for layers: the task with the types');
  addRecipeOptions(command).action(
    async (dir: string, chosen: ExperimentName | undefined, options: EvaluateOptions) => {
      const { evaluateCase } = await import('../../core/learning/evaluate.ts');
      const { recipeOf } = await import('../../core/learning/training/recipe.ts');
      const { trainOn, secondTask } = options;
      const result = await withCase(dir, async (theCase, job) => {
        const task = await taskMeant(theCase, options.task);
        const model = options.model && (await modelMeant(theCase, options.model));
        const experiment = chosen ?? (model ? 'model' : 'curves');
        const recipe = recipeOf(options);
        return evaluateCase(theCase, { experiment, task, recipe, model, trainOn, secondTask }, job);
      });
      print(options, result, describeExperiment);
    },
  );
}

export function addModelCommands(program: Command): void {
  addClassify(program);
  addTrain(program);
  addEvaluate(program);
  addCatalogueCommands(program);
  addLexiconCommand(program);
}
