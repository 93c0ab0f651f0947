/** Training as it runs in a worker, on posts read from a case. */
import { Refusal } from '../../errors.ts';
import type { Progress } from '../../jobs/job.ts';
import type { ModelCard } from '../model/card.ts';
import { formatModel } from '../model/file.ts';
import type { ModelSource } from '../store/models.ts';
import type { TaskPosts } from '../store/training-set.ts';
import { indices } from '../learners/rows.ts';
import { trainerForTask } from './basis.ts';
import { type Prepared, preparePosts } from './prepare.ts';
import type { Recipe } from './recipe.ts';
import { type Evaluation, type FinalFit, fitAll, trainModel } from './train.ts';

export interface TrainingRequest {
  given: TaskPosts;
  recipe: Recipe;
  /** The models that the recipe names as its start. */
  starts: ModelSource[];
}

/** Values for some posts, as many for each as the model has labels. */
export interface PostValues {
  seq: Uint32Array;
  truth: Uint8Array;
  values: Float32Array;
}

export interface FittedModel {
  text: string;
  labels: string[];
  card: ModelCard;
  duals: PostValues;
  passes: number;
}

export interface NewModel extends FittedModel {
  recipe: Recipe;
  evaluation: Evaluation;
  heldOut: PostValues;
  notes: string[];
}

function valuesFor(
  { originals, posts }: Prepared,
  rows: number[],
  values: Float32Array,
): PostValues {
  const seq = Uint32Array.from(rows, (row) => originals[row].seq);
  return { seq, truth: Uint8Array.from(rows, (row) => posts.truth[row]), values };
}

function forStoring(prepared: Prepared, { model, rows, duals, passes }: FinalFit): FittedModel {
  const { labels, card } = model;
  return {
    text: formatModel(model),
    labels,
    card,
    duals: valuesFor(prepared, rows, duals),
    passes,
  };
}

export function trainNew(
  request: TrainingRequest & { name: string },
  progress: Progress,
): NewModel {
  const { name, given, starts } = request;
  const prepared = preparePosts(given);
  const { posts, originals } = prepared;
  progress('Reading the labelled posts');
  const { trainer, notes } = trainerForTask(request.recipe, given.task, posts, starts);
  const randomRows = indices(originals.length).filter((row) => originals[row].how === 'check');
  const trained = trainModel({ name, task: given.task, trainer, randomRows }, progress);
  const heldOut = valuesFor(prepared, trained.heldOut.rows, trained.heldOut.probabilities);
  return {
    ...forStoring(prepared, trained),
    recipe: trainer.recipe,
    evaluation: trained.evaluation,
    heldOut,
    notes: [...prepared.notes, ...notes],
  };
}

interface Earlier {
  card: ModelCard;
  evaluation: Evaluation;
  learned: { seq: number; truth: number; duals: number[] }[];
}

/** Fits again to today's labels, from where the solver last stopped, and tests nothing. */
export function trainFurther(request: TrainingRequest & { earlier: Earlier }): FittedModel {
  const { given, starts, earlier } = request;
  const prepared = preparePosts(given);
  const { posts, originals } = prepared;
  if (posts.labels.join('\n') !== earlier.evaluation.labels.join('\n')) {
    throw new Refusal(`The task "${given.task}" has other labels now. Train the model afresh.`);
  }
  const { trainer } = trainerForTask(request.recipe, given.task, posts, starts);
  const learned = new Map(earlier.learned.map((post) => [post.seq, post]));
  const finish = { card: earlier.card, sharpness: earlier.evaluation.sharpness };
  const fit = fitAll(trainer, finish, (row) => {
    const before = learned.get(originals[row].seq);
    return before?.truth === posts.truth[row] ? before.duals : undefined;
  });
  return forStoring(prepared, fit);
}
