/** Chooses what a model starts from. */
import { Refusal } from '../../errors.ts';
import { countOf } from '../../present/format.ts';
import { isFoldable } from '../../present/models/choices.ts';
import { shippedKnowledge } from '../knowledge/shipped.ts';
import { countLearned } from '../model/learned-posts.ts';
import type { Model } from '../model/model.ts';
import { SHIPPED_MODELS, shippedModel } from '../model/shipped.ts';
import type { ModelSource } from '../store/models.ts';
import { type LabelledPosts, scoredRows } from './labelled.ts';
import { modelOf } from './prepare.ts';
import type { Recipe } from './recipe.ts';
import { sharedLabels } from './starts.ts';
import { Trainer } from './trainer.ts';

/** What any task about a disaster can build on. */
const GENERAL_STARTS = ['informative', 'type'];
/** A model gains some ten points on its own training posts, so this share adds half a point. */
const MOST_LEARNED_SHARE = 0.05;

/** Says so if the shipped models learned from enough of the tested posts to flatter a score. */
export function overlapWithShipped(posts: LabelledPosts): string | undefined {
  const rows = scoredRows(posts);
  const learned = countLearned(rows.map((row) => posts.corpus.copyKey[row]));
  if (learned <= MOST_LEARNED_SHARE * rows.length) return undefined;
  return `The shipped models learned from ${countOf(learned, 'post')} of those tested`;
}

/** The shipped model that shares the most labels with the task, if any does, and the general ones. */
function defaultStarts(task: string, labels: string[]): string[] {
  const kinship = (name: string): number =>
    sharedLabels(shippedModel(name), labels).length + Number(name === task.toLowerCase());
  const nearest = SHIPPED_MODELS.filter((name) => kinship(name) > 0);
  nearest.sort((a, b) => kinship(b) - kinship(a));
  return [...new Set([...nearest.slice(0, 1), ...GENERAL_STARTS])];
}

/** By default, nothing starts from a model that has seen the posts that will test it. */
function chooseStarts(
  recipe: Recipe,
  task: string,
  posts: LabelledPosts,
): { start: string[]; notes: string[] } {
  if (!isFoldable(recipe)) return { start: [], notes: [] };
  const overlap = overlapWithShipped(posts);
  if (overlap && !recipe.start) {
    return { start: [], notes: [`${overlap}, so this starts from the labels alone.`] };
  }
  const start = recipe.start ?? defaultStarts(task, posts.labels);
  const flatters = overlap && start.some((name) => SHIPPED_MODELS.includes(name.toLowerCase()));
  const warning = `${overlap}, so starting from one flatters these scores.`;
  return { start, notes: flatters ? [warning] : [] };
}

function checkedStart(source: ModelSource): Model {
  const model = modelOf(source);
  if (model.features === 'afterword' && model.classifier.kind === 'linear') return model;
  throw new Refusal(
    `"${source.name}" is not a linear model on Afterword's own features, so nothing can start from it.`,
  );
}

/** A trainer with all that the recipe needs. Its own recipe names its starting models. */
export function trainerForTask(
  recipe: Recipe,
  task: string,
  posts: LabelledPosts,
  chosen: ModelSource[],
): { trainer: Trainer; notes: string[] } {
  const { start, notes } = chooseStarts(recipe, task, posts);
  const starts = start.map((name) => {
    const source = chosen.find((model) => model.name === name.toLowerCase());
    return source ? checkedStart(source) : shippedModel(name);
  });
  const needsPast = ['win-aung', 'embeddings'].includes(recipe.features);
  const basis = { starts, past: needsPast ? shippedKnowledge() : undefined };
  return { trainer: new Trainer(posts, { ...recipe, start }, basis), notes };
}
