/** What an analyst can choose when training: each choice's name, and its title on the screen. */

export const FEATURE_SETS = {
  afterword: 'Words, pairs and letters',
  power: 'Power et al.',
  'win-aung': 'Win and Aung',
  words: 'Bag of words',
  embeddings: 'Word embeddings',
};
export type FeatureSet = keyof typeof FEATURE_SETS;

export const LEARNERS = {
  svm: 'Linear SVM',
  logistic: 'Logistic regression',
  smo: 'SMO',
  bayes: 'Naive Bayes',
  tree: 'Decision tree',
  forest: 'Random forest',
  boosting: 'AdaBoost',
  transductive: 'Transductive SVM',
};
export type LearnerName = keyof typeof LEARNERS;

/** The six feature groups of Power et al., in their order. */
export const POWER_GROUPS = [
  'words',
  'mentions',
  'hashtags',
  'links',
  'unigrams',
  'bigrams',
] as const;
export type PowerGroup = (typeof POWER_GROUPS)[number];

export const BALANCES = {
  weights: 'Weight rare labels more',
  half: 'Weight them half-way',
  undersample: 'Drop posts of common labels',
  none: 'Leave as they are',
};
export type Balance = keyof typeof BALANCES;

export const EXPERIMENTS = {
  curves: 'Learning curves',
  features: 'Feature search',
  transductive: 'Unlabelled posts',
  learners: 'Features and learners',
  balance: 'Uneven labels',
  events: 'Across events',
  domain: 'Past events to new',
  layers: 'Two layers',
  model: 'Test a model',
};
export type ExperimentName = keyof typeof EXPERIMENTS;

export function namesOf<Name extends string>(choices: Record<Name, string>): Name[] {
  return Object.keys(choices) as Name[];
}

/** Whether the model is linear in word parts, so that other such models can be added into it. */
export function isFoldable({
  features = 'afterword',
  learner = 'svm',
}: {
  features?: FeatureSet;
  learner?: LearnerName;
}): boolean {
  return features === 'afterword' && ['svm', 'logistic', 'transductive'].includes(learner);
}
