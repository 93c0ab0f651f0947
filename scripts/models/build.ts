import { writeFileSync } from 'node:fs';
import { Argument, program } from 'commander';
import { scoreOnDisasterWords } from '../../bench/eval/models/disaster-words.ts';
import { learningCurve } from '../../core/learning/evaluation/curve.ts';
import { fitSharpness } from '../../core/learning/evaluation/probabilities.ts';
import { KNOWLEDGE_PATH } from '../../core/learning/knowledge/shipped.ts';
import type { LearningCurve } from '../../core/present/models/figures.ts';
import type { ModelCard } from '../../core/learning/model/card.ts';
import { formatModel } from '../../core/learning/model/file.ts';
import { fingerprintOf, LEARNED_POSTS_PATH } from '../../core/learning/model/learned-posts.ts';
import type { Model } from '../../core/learning/model/model.ts';
import { SHIPPED_MODELS, shippedPath } from '../../core/learning/model/shipped.ts';
import { describeRecipe } from '../../core/learning/training/recipe.ts';
import { corpusOf } from '../../core/text/corpus.ts';
import { DESCRIPTIONS } from './cards.ts';
import { EXAMPLES, FIRE_CUES } from './examples.ts';
import { heldOutFolds } from './held-out.ts';
import { buildKnowledge } from './past-knowledge.ts';
import { FIVE_TYPES } from './public-sets.ts';
import { finishModel, hasFiveTypes, metricsAmong, testDesign, type Tested } from './shipped.ts';

const CURVE_SHARES = [0.01, 0.03, 0.1, 0.25, 0.5, 1];
const CURVE_SPLITS = 3;
const UNSEEN = 'CrisisLexT26 events that it had not seen';

function heldOutScores(name: string, tested: Tested): ModelCard['scores'] {
  const { macroF1, balancedAccuracy } = tested.heldOut.metrics;
  if (!tested.examples.some(({ isCrowdLabelled }) => isCrowdLabelled)) {
    const test = 'invented posts that it had not seen';
    return [{ test, measure: 'balanced accuracy', value: balancedAccuracy }];
  }
  const scores = [{ test: UNSEEN, measure: 'macro F1', value: macroF1 }];
  if (name !== 'type') return scores;
  const five = metricsAmong(tested, hasFiveTypes, FIVE_TYPES.length).macroF1;
  return [
    ...scores,
    { test: `${UNSEEN}, choosing among the five types`, measure: 'macro F1', value: five },
  ];
}

function curveOf(name: string, { examples, trainer }: Tested): LearningCurve {
  const splits = heldOutFolds(examples).slice(0, CURVE_SPLITS);
  return learningCurve(name, trainer, undefined, { splits, shares: CURVE_SHARES });
}

function buildModel(name: string, data: string): Model {
  const tested = testDesign(name, data);
  const { trainer, heldOut } = tested;
  const card: ModelCard = {
    name,
    ...DESCRIPTIONS[name],
    method: describeRecipe(trainer.recipe),
    scores: heldOutScores(name, tested),
    curves: [curveOf(name, tested)],
  };
  const sharpness = fitSharpness(heldOut.scores, heldOut.truth, trainer.posts.labels.length);
  const model = finishModel(trainer, card, sharpness, name === 'fire' ? FIRE_CUES : []);
  if (name === 'fire' || name === 'literal')
    card.scores.unshift(scoreOnDisasterWords(name, model, data));
  return model;
}

/** Those of the posts whose own labels were learned. `fire` and `literal` mine the same sets. */
function learnedFingerprints(data: string): number[] {
  const examples = ['informative', 'type', 'source'].flatMap((name) => EXAMPLES[name](data));
  const texts = examples.map(({ text }) => text);
  return [...new Set(Array.from(corpusOf(texts).copyKey, fingerprintOf))].sort((a, b) => a - b);
}

program
  .description(
    'Rebuilds shipped models, or the lexicons, clusters and vectors, in resources/models.',
  )
  .addArgument(new Argument('<names...>').choices([...SHIPPED_MODELS, 'knowledge']))
  .option('--data <dir>', 'the labelled data sets', '../shared/data')
  .action((names: string[], { data }: { data: string }) => {
    for (const name of names) {
      if (name === 'knowledge') {
        writeFileSync(KNOWLEDGE_PATH, JSON.stringify(buildKnowledge(data)));
        continue;
      }
      const model = buildModel(name, data);
      writeFileSync(shippedPath(name), formatModel(model));
      console.log(`${name}: ${model.names.length} features`, model.card.scores);
    }
    writeFileSync(LEARNED_POSTS_PATH, JSON.stringify(learnedFingerprints(data)));
  })
  .parse();
