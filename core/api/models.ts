import { z } from 'zod';
import { quietJob } from '../jobs/job.ts';
import { listModels, trainableTasks } from '../learning/catalogue.ts';
import { classifyCase } from '../learning/classify.ts';
import { explainPost, explainWith } from '../learning/explain.ts';
import { predictionsOverTime } from '../learning/over-time.ts';
import { exportModel, importModel, removeModel } from '../learning/store/own-models.ts';
import { experimentRoutes } from './models/experiments.ts';
import { trainingRoutes } from './models/training.ts';
import { body, routes } from './route.ts';

const named = z.object({ model: z.string() });

export const modelRoutes = routes()
  .get('/', async (c) => {
    const theCase = c.var.session.case;
    return c.json({ models: await listModels(theCase), tasks: await trainableTasks(theCase) });
  })
  .post('/classify', body(named), (c) => {
    const { model } = c.req.valid('json');
    return c.json(
      c.var.session.start(`Classifying with ${model}`, (theCase, job) =>
        classifyCase(theCase, model, job),
      ),
    );
  })
  .post('/over-time', body(named.extend({ within: z.string() })), async (c) => {
    const { model, within } = c.req.valid('json');
    return c.json(await predictionsOverTime(c.var.session.case, model, within, c.req.raw.signal));
  })
  .post('/explain-post', body(z.object({ seq: z.int().min(0) })), async (c) =>
    c.json(await explainPost(c.var.session.case, c.req.valid('json').seq, quietJob())),
  )
  .post('/explain-text', body(named.extend({ text: z.string().max(10_000) })), async (c) => {
    const { model, text } = c.req.valid('json');
    return c.json(await explainWith(c.var.session.case, [model], text, quietJob()));
  })
  .post('/import', body(z.object({ handle: z.string(), name: z.string() })), async (c) => {
    const { session } = c.var;
    const { handle, name } = c.req.valid('json');
    return c.json({ model: await importModel(session.case, session.files.pathOf(handle), name) });
  })
  .post('/export', body(named), async (c) => {
    const { session } = c.var;
    const { model } = c.req.valid('json');
    return c.json(
      await session.files.produce(`${model}.model.json`, (path) =>
        exportModel(session.case, model, path),
      ),
    );
  })
  .post('/remove', body(named), async (c) => {
    await removeModel(c.var.session.case, c.req.valid('json').model);
    return c.json({});
  })
  .route('/', trainingRoutes)
  .route('/', experimentRoutes);
