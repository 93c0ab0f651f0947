/** How each shipped model is trained. The settings were chosen on `DEVELOPMENT_EVENTS`. */
import { withoutCopies } from '../../core/learning/evaluation/folds.ts';
import type { LabelledPosts } from '../../core/learning/training/labelled.ts';
import { type RecipeChoices, recipeOf } from '../../core/learning/training/recipe.ts';
import { Trainer } from '../../core/learning/training/trainer.ts';
import { corpusOf } from '../../core/text/corpus.ts';
import type { Example } from './examples.ts';
import { FIVE_TYPES } from './public-sets.ts';

export const DEVELOPMENT_EVENTS = /alberta|manila|guatemala|west_texas|ny_train|sardinia/;

export interface Design {
  labels: string[];
  recipe: RecipeChoices;
  /** Whether to mask what is peculiar to an event. */
  masksEvents?: boolean;
}

export const DESIGNS: Record<string, Design> = {
  // Crowd workers often disagree on this, so it is fitted more loosely than two labels usually are.
  informative: {
    labels: ['informative', 'other'],
    recipe: { balance: 'none', cost: 0.024, fewestPosts: 3 },
  },
  type: { labels: [...FIVE_TYPES, 'other'], recipe: { fewestPosts: 3 } },
  source: {
    labels: ['eyewitness', 'official', 'media', 'ngo', 'business', 'outsider'],
    recipe: { fewestPosts: 3 },
  },
  // Invented posts are seldom mislabelled, so they can be fitted more closely.
  fire: { labels: ['real', 'other'], recipe: { cost: 0.4 } },
  literal: { labels: ['real', 'other'], recipe: { cost: 0.4 } },
};

export function distinct<Post extends { text: string }>(posts: Post[]): Post[] {
  return withoutCopies(corpusOf(posts.map(({ text }) => text)).copyKey).map((row) => posts[row]);
}

/** A trainer whose rows are `examples`. */
export function trainerFor({ labels, recipe, masksEvents }: Design, examples: Example[]): Trainer {
  const posts: LabelledPosts = {
    corpus: corpusOf(examples.map(({ text }) => text)),
    labels,
    truth: examples.map(({ label }) => labels.indexOf(label)),
    weights: examples.map(({ weight = 1 }) => weight),
  };
  if (masksEvents) posts.events = examples.map(({ event = '' }) => event);
  return new Trainer(posts, recipeOf(recipe));
}
