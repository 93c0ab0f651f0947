import { isFoldable } from '../present/models/choices.ts';
import type { Case } from '../case/case.ts';
import { findResults, revisionOf, saveResult } from '../case/results.ts';
import { type Reader, sql } from '../case/sql.ts';
import type { Transaction } from '../case/transaction.ts';
import { Refusal, WrongUsage } from '../errors.ts';
import type { Job } from '../jobs/job.ts';
import { runTask } from '../jobs/pool.ts';
import { labelNamed, taskNamed } from '../labels/definitions.ts';
import { classifyCase } from './classify.ts';
import { winners } from './learners/classifier.ts';
import type { ModelCard } from './model/card.ts';
import { findModel, ownModelName } from './store/models.ts';
import { listOwnModels, ownModel, putModel } from './store/own-models.ts';
import { evenLists } from './store/predictions.ts';
import { labelsRevision, readTaskPosts } from './store/training-set.ts';
import { type Recipe } from './training/recipe.ts';
import type { FittedModel, PostValues, TrainingRequest } from './training/tasks.ts';
import type { Evaluation } from './training/train.ts';

/** The kind of stored result that holds a `Training`. */
export const TRAIN = 'train';
/** How many of the case's other posts the transductive SVM and self-training read. */
const UNLABELLED_POSTS = 2000;

export interface TrainOptions {
  task: string;
  name?: string;
  recipe: Recipe;
}

/** What a model was last tested on, and how it did. */
export interface Training {
  name: string;
  task: string;
  recipe: Recipe;
  /** The `labelsRevision` that was tested. */
  labelsRevision: string;
  evaluation: Evaluation;
  curves: ModelCard['curves'];
  notes: string[];
}

export async function trainingOf(reader: Reader, name: string): Promise<Training | undefined> {
  const named = sql`kind = ${TRAIN} AND name = ${name}`;
  return (await findResults<TrainOptions, Training>(reader, named, 1))[0]?.value;
}

/** Reads what a recipe needs from the case, and refuses one whose parts do not go together. */
export async function readRequest(
  reader: Reader,
  task: string,
  recipe: Recipe,
  most?: number,
): Promise<TrainingRequest> {
  const { start = [], learner, groups, features } = recipe;
  if (start.length > 0 && !isFoldable(recipe)) {
    throw new WrongUsage(
      'Only an SVM or logistic regression on Afterword’s own features can start from a model.',
    );
  }
  if (groups && features !== 'power')
    throw new WrongUsage('Only the features "power" have groups.');
  const definition = await taskNamed(reader, task);
  const trainedHere = (await listOwnModels(reader)).find(
    (own) => own.task === definition.name && start.some((name) => name.toLowerCase() === own.name),
  );
  if (trainedHere) {
    throw new Refusal(
      `"${trainedHere.name}" has seen these labels, so a test of a model that starts from it would flatter. Retrain it instead.`,
    );
  }
  const informative =
    recipe.informative && (labelNamed(definition, recipe.informative) ?? undefined);
  const unlabelled = learner === 'transductive' || recipe.selfTraining ? UNLABELLED_POSTS : 0;
  return {
    given: await readTaskPosts(reader, task, { unlabelled, most }),
    recipe: { ...recipe, informative },
    starts: await Promise.all(start.map((name) => findModel(reader, name))),
  };
}

async function storeFit(
  transaction: Transaction,
  name: string,
  task: string,
  fit: FittedModel,
): Promise<void> {
  const { seq, truth, values } = fit.duals;
  await putModel(transaction, { name, task, text: fit.text }, fit);
  await transaction.run(sql`DELETE FROM learned_posts WHERE model = ${name}`);
  const duals = evenLists(values, fit.labels.length);
  await transaction.append('learned_posts', {
    model: Array.from(seq, () => name),
    seq,
    truth,
    duals,
  });
}

async function storeHeldOut(
  transaction: Transaction,
  name: string,
  { seq, truth, values }: PostValues,
): Promise<void> {
  const classes = values.length / seq.length;
  await transaction.run(sql`DELETE FROM held_out WHERE model = ${name}`);
  await transaction.append('held_out', {
    model: Array.from(seq, () => name),
    seq,
    truth,
    choice: winners(values, classes),
    probabilities: evenLists(values, classes),
  });
}

/** Trains and tests a model on a task's labels, stores it, and classifies the case with it. */
export async function trainCase(theCase: Case, options: TrainOptions, job: Job): Promise<Training> {
  const request = await readRequest(theCase, options.task, options.recipe);
  const { task } = request.given;
  const name = ownModelName(options.name || task);
  const holder = (await listOwnModels(theCase)).find((own) => own.name === name);
  if (holder && holder.task !== task) {
    throw new Refusal(`This case has another model called "${name}". Choose another name.`);
  }
  const tested = await labelsRevision(theCase, task);
  const revision = await revisionOf(theCase);
  const made = await runTask('learning', 'trainNew', { ...request, name }, job);
  const { recipe, evaluation, card, notes } = made;
  const value = {
    name,
    task,
    recipe,
    labelsRevision: tested,
    evaluation,
    curves: card.curves,
    notes,
  };
  const store = async (transaction: Transaction): Promise<void> => {
    await storeFit(transaction, name, task, made);
    await storeHeldOut(transaction, name, made.heldOut);
    await saveResult(transaction, {
      kind: TRAIN,
      name,
      options: { task, name, recipe },
      value,
      revision,
    });
  };
  await theCase.write('train', { name, task, recipe }, store, job.signal);
  await classifyCase(theCase, name, job);
  return value;
}

/** Takes in corrections and new labels without testing again, and classifies the case anew. */
export async function retrainModel(
  theCase: Case,
  wanted: string,
  job: Job,
): Promise<{ name: string; posts: number; passes: number }> {
  const own = await ownModel(theCase, wanted);
  const { name } = own;
  const training = own.task === null ? undefined : await trainingOf(theCase, name);
  if (!training) throw new Refusal(`"${name}" was imported. Train a model that starts from it.`);
  const { task, recipe, evaluation } = training;
  const request = await readRequest(theCase, task, recipe);
  const learned = await theCase.all<{ seq: number; truth: number; duals: number[] }>(
    sql`SELECT seq, truth, duals FROM learned_posts WHERE model = ${name}`,
  );
  job.progress('Learning from the corrections');
  const earlier = { card: JSON.parse(own.card) as ModelCard, evaluation, learned };
  const fit = await runTask('learning', 'trainFurther', { ...request, earlier }, job);
  const outcome = { name, posts: fit.duals.seq.length, passes: fit.passes };
  const store = (transaction: Transaction): Promise<void> => storeFit(transaction, name, task, fit);
  await theCase.write('train', { ...outcome, task, warm: true }, store, job.signal);
  await classifyCase(theCase, name, job);
  return outcome;
}
