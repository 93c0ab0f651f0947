import { join } from 'node:path';
import { measure } from '../../../core/learning/evaluation/metrics.ts';
import type { ModelCard } from '../../../core/learning/model/card.ts';
import type { Model } from '../../../core/learning/model/model.ts';
import { scoreCorpus } from '../../../core/learning/model/score.ts';
import { corpusOf } from '../../../core/text/corpus.ts';
import { distinct } from '../../../scripts/models/design.ts';
import { type Example, namesHazard } from '../../../scripts/models/examples.ts';
import { readTable } from '../datasets.ts';

export function readDisasterWords(data: string, file: 'fire' | 'all'): Example[] {
  const rows = readTable(join(data, 'disaster-words', `${file}.csv`));
  return distinct(rows.map(({ text, label }) => ({ text, label })));
}

/** `fire` on the posts with a fire word, or `literal` on those that name another hazard. */
export function scoreOnDisasterWords(
  name: 'fire' | 'literal',
  model: Model,
  data: string,
): ModelCard['scores'][number] {
  const posts =
    name === 'fire'
      ? readDisasterWords(data, 'fire')
      : readDisasterWords(data, 'all').filter(namesHazard);
  const { predicted, labels } = scoreCorpus(model, corpusOf(posts.map(({ text }) => text)));
  const truth = posts.map(({ label }) => labels.indexOf(label));
  const kind = name === 'fire' ? 'a fire word, model-labelled' : 'a hazard word';
  return {
    test: `${posts.length} posts of "Disasters on social media" with ${kind}`,
    measure: 'balanced accuracy',
    value: measure(truth, predicted, labels.length).balancedAccuracy,
  };
}
