// Rebuilds resources/models/relief.json: npx tsx scripts/relief/train.ts [DATA_FOLDER]
import { writeFileSync } from 'node:fs';
import { foldsByGroup } from '../../core/learning/evaluation/folds.ts';
import { validate } from '../../core/learning/evaluation/validation.ts';
import type { ModelCard } from '../../core/learning/model/card.ts';
import { formatModel } from '../../core/learning/model/file.ts';
import { shippedPath } from '../../core/learning/model/shipped.ts';
import { describeRecipe } from '../../core/learning/training/recipe.ts';
import { RELIEF_DESCRIPTION } from '../models/cards.ts';
import { trainerFor } from '../models/design.ts';
import { finishModel, USUAL_SHARPNESS } from '../models/shipped.ts';
import { RELIEF_DESIGN, reliefExamples } from './examples.ts';

const EVENT_GROUPS = 5;

const examples = reliefExamples(process.argv[2] ?? '../shared/data');
const events = [...new Set(examples.map(({ event }) => event))].sort();
const folds = foldsByGroup(examples.map(({ event }) => events.indexOf(event) % EVENT_GROUPS));
const trainer = trainerFor(RELIEF_DESIGN, examples);
const card: ModelCard = {
  name: 'relief',
  ...RELIEF_DESCRIPTION,
  method: describeRecipe(trainer.recipe),
  scores: [
    {
      test: 'model-labelled posts of events that it had not seen',
      measure: 'macro F1',
      value: validate(trainer, folds).metrics.macroF1,
    },
  ],
  curves: [],
};
writeFileSync(shippedPath('relief'), formatModel(finishModel(trainer, card, USUAL_SHARPNESS)));
console.log(`relief: ${examples.length} posts of ${events.length} events`, card.scores);
