import type { ModelExplanation } from './explain.ts';
import { explainText } from './model/explain.ts';
import { modelOf } from './training/prepare.ts';

export { runExperiment } from './experiments/run.ts';
export { lexiconOfPosts } from './knowledge/case-lexicon.ts';
export { trainFurther, trainNew } from './training/tasks.ts';

export function explain(input: {
  models: { name: string; text: string }[];
  text: string;
}): ModelExplanation[] {
  return input.models.map((source) => ({
    model: source.name,
    ...explainText(modelOf(source), input.text),
  }));
}
