import { z } from 'zod';
import { correctLabel, surestMistakes } from '../../learning/mistakes.ts';
import { retrainModel, trainCase } from '../../learning/train.ts';
import { recipeSchema } from '../../learning/training/recipe.ts';
import { body, routes } from '../route.ts';

const SHOWN_MISTAKES = 30;

const named = z.object({ model: z.string() });
const trainSchema = z.object({
  task: z.string(),
  name: z.string().optional(),
  recipe: recipeSchema,
});

export const trainingRoutes = routes()
  .post('/train', body(trainSchema), (c) => {
    const options = c.req.valid('json');
    return c.json(
      c.var.session.start('Training a model', (theCase, job) => trainCase(theCase, options, job)),
    );
  })
  .post('/retrain', body(named), (c) => {
    const { model } = c.req.valid('json');
    return c.json(
      c.var.session.start(`Retraining ${model}`, (theCase, job) =>
        retrainModel(theCase, model, job),
      ),
    );
  })
  .post('/mistakes', body(named), async (c) =>
    c.json(await surestMistakes(c.var.session.case, c.req.valid('json').model, SHOWN_MISTAKES)),
  )
  .post('/correct', body(named.extend({ seq: z.int().min(0), label: z.string() })), async (c) => {
    await correctLabel(c.var.session.case, c.req.valid('json'));
    return c.json({});
  });
