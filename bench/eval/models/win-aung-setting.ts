/** The tasks of Win and Aung on CrisisLexT26, and what a model may know before it meets them. */
import type { PastKnowledge } from '../../../core/learning/knowledge/shipped.ts';
import type { Model } from '../../../core/learning/model/model.ts';
import { type RecipeChoices, recipeOf } from '../../../core/learning/training/recipe.ts';
import { type Basis, Trainer } from '../../../core/learning/training/trainer.ts';
import { type Design, distinct } from '../../../scripts/models/design.ts';
import { type Example, labelled, sample } from '../../../scripts/models/examples.ts';
import { buildKnowledge } from '../../../scripts/models/past-knowledge.ts';
import {
  type CrisisPost,
  FIVE_TYPES,
  readIdrisi,
  readT26,
  readT6,
} from '../../../scripts/models/public-sets.ts';
import { priorModel } from '../../../scripts/models/shipped.ts';
import { postsOf } from './rows.ts';

export const EVENTS = {
  QF: '2013_queensland_floods',
  AB: '2013_australia_bushfire',
  TY: '2013_typhoon_yolanda',
  CW: '2012_colorado_wildfires',
  MF: '2013_manila_floods',
  AF: '2013_alberta_floods',
  SF: '2013_sardinia_floods',
  PF: '2012_philipinnes_floods',
  CF: '2013_colorado_floods',
  CE: '2012_costa_rica_earthquake',
  TP: '2012_typhoon_pablo',
};
export type EventCode = keyof typeof EVENTS;
export const FOUR: EventCode[] = ['QF', 'AB', 'TY', 'CW'];

export interface Task {
  labels: string[];
  labelOf: (post: CrisisPost) => string | undefined;
  /** How its prior is trained, and on what besides CrisisLexT26. */
  prior: Omit<Design, 'labels'>;
  more: (data: string) => Example[];
}

const SIDES = { informative: 'informative', unrelated: 'other', uninformative: undefined };
export const TWO_CLASSES: Task = {
  labels: ['informative', 'other'],
  labelOf: ({ informativeness }) => SIDES[informativeness],
  prior: { recipe: { balance: 'half', cost: 0.03, fewestPosts: 3 }, masksEvents: true },
  more: (data) => [
    ...labelled(sample(readT6(data, 'off-topic'), 6000), 'other', 0.3),
    ...labelled(sample(readIdrisi(data), 6000), 'informative', 0.3),
  ],
};
export const FIVE_CLASSES: Task = {
  labels: FIVE_TYPES,
  labelOf: ({ type }) => (type === 'other' ? undefined : type),
  prior: { recipe: { cost: 0.05, fewestPosts: 3, selfTraining: true } },
  more: (data) => labelled(sample(readIdrisi(data), 10_000), ''),
};

export function matching(codes: EventCode[]): RegExp {
  return new RegExp(codes.map((code) => EVENTS[code]).join('|'));
}

/** Copies are removed across all events, so none can sit on both sides of any split. */
export function examplesFor({ labelOf }: Task, data: string): Example[] {
  return distinct(readT26(data)).flatMap((post) => {
    const label = labelOf(post);
    return label ? [{ text: post.text, event: post.event, label, isCrowdLabelled: true }] : [];
  });
}

const priors = new Map<string, Model>();

/** A model of the task, trained on all the other events, and without the tested one's twin. */
export function priorFor(task: Task, data: string, tested: EventCode): Basis {
  const key = `${task.labels.join()} ${tested}`;
  if (!priors.has(key)) {
    const examples = distinct([...examplesFor(task, data), ...task.more(data)]);
    const others = examples.filter(({ event }) => event !== EVENTS[tested]);
    priors.set(key, priorModel({ labels: task.labels, ...task.prior }, others));
  }
  return { starts: [priors.get(key) as Model] };
}

let past: PastKnowledge | undefined;

/** The lexicons, clusters and vectors, made without any event that a row here is tested on. */
export function pastFor(data: string): Basis {
  return { past: (past ??= buildKnowledge(data, matching([...FOUR, 'MF', 'AF', 'SF']))) };
}

export function trainerOn(
  task: Task,
  examples: Example[],
  choices: RecipeChoices,
  basis?: Basis,
): Trainer {
  return new Trainer(postsOf(examples, task.labels), recipeOf(choices), basis);
}
