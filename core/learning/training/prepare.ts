import { groupNearCopies } from '../../clusters/near-copies.ts';
import { Refusal } from '../../errors.ts';
import { countOf } from '../../present/format.ts';
import { corpusOf } from '../../text/corpus.ts';
import { parseModel } from '../model/file.ts';
import type { Model } from '../model/model.ts';
import { SHIPPED_MODELS, shippedModel } from '../model/shipped.ts';
import type { ModelSource } from '../store/models.ts';
import type { TaskPosts, TrainingPost } from '../store/training-set.ts';
import { type LabelledPosts, UNLABELLED } from './labelled.ts';

/** With fewer, a label cannot be both learned and tested. */
const FEWEST_A_LABEL = 3;
const FEWEST_IN_ALL = 10;
/** Each label costs a pass over the posts, in every fold and at every step of the curve. */
const MOST_LABELS = 30;
/** A label spread over a thread is less often right than one given to the post. */
const SPREAD_WEIGHT = 0.3;

export interface Prepared {
  posts: LabelledPosts;
  /** One for each row of `posts`. */
  originals: TrainingPost[];
  notes: string[];
}

/** One post for each label in each group of near-copies (Win and Aung, section 3.2). */
function withoutNearCopies(posts: TrainingPost[]): (TrainingPost & { group: number })[] {
  const groups = groupNearCopies(corpusOf(posts.map(({ text }) => text)));
  const seen = new Set<string>();
  return posts
    .map((post, row) => ({ ...post, group: groups[row] }))
    .filter(({ group, label }) => {
      if (seen.has(label === null ? `${group}` : `${group} ${label}`)) return false;
      return seen.add(`${group}`).add(`${group} ${label}`);
    });
}

function learnableLabels({ task, labels }: TaskPosts, posts: TrainingPost[]): string[] {
  const read = posts.filter(({ how }) => how !== null && how !== 'thread');
  const count = (label: string): number => read.filter((post) => post.label === label).length;
  const used = labels.filter((label) => count(label) > 0);
  if (used.length === 1) {
    throw new Refusal(
      `Every labelled post of "${task}" is "${used[0]}". A model needs examples of two labels or more.`,
    );
  }
  const enough = used.filter((label) => count(label) >= FEWEST_A_LABEL);
  if (enough.length > MOST_LABELS) {
    throw new Refusal(
      `The task "${task}" has ${enough.length} labels, and a model can learn at most ${MOST_LABELS}.`,
    );
  }
  if (enough.length >= 2 && read.length >= FEWEST_IN_ALL) return enough;
  const counts = used.slice(0, MOST_LABELS).map((label) => `${count(label)} ${label}`);
  throw new Refusal(
    `Too few labels in "${task}" (${counts.join(', ') || 'none'}, without copies and threads). Label at least ${FEWEST_IN_ALL} different posts, with ${FEWEST_A_LABEL} for each of two labels.`,
  );
}

/** Removes near-copies and labels too rare to learn, and refuses what is too little to train on. */
export function preparePosts(given: TaskPosts): Prepared {
  const distinct = withoutNearCopies(given.posts);
  const labels = learnableLabels(given, distinct);
  const originals = distinct.filter(({ label }) => label === null || labels.includes(label));
  const isLabelled = ({ label }: TrainingPost): boolean => label !== null;
  const copies = given.posts.filter(isLabelled).length - distinct.filter(isLabelled).length;
  const rare = new Set(distinct.flatMap(({ label }) => label ?? []));
  for (const label of labels) rare.delete(label);
  const notes = [...given.notes];
  if (copies > 0) notes.push(`${countOf(copies, 'near-copy', 'near-copies')} left out.`);
  if (rare.size > 0) {
    notes.push(`Left out for having under ${FEWEST_A_LABEL} posts: ${[...rare].join(', ')}.`);
  }
  const spread = originals.map(({ how }) => how === 'thread');
  const posts = {
    corpus: corpusOf(originals.map(({ text }) => text)),
    labels,
    truth: originals.map(({ label }) => (label === null ? UNLABELLED : labels.indexOf(label))),
    together: originals.map(({ group }) => group),
    spread,
    weights: spread.map((isSpread) => (isSpread ? SPREAD_WEIGHT : 1)),
  };
  return { posts, originals, notes };
}

export function modelOf({ name, text }: Pick<ModelSource, 'name' | 'text'>): Model {
  return SHIPPED_MODELS.includes(name) ? shippedModel(name) : parseModel(text, name);
}
