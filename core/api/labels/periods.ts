import { z } from 'zod';
import { hazardOf } from '../../hazards/guess.ts';
import { quietJob } from '../../jobs/job.ts';
import { ensurePeriods } from '../../periods/classify.ts';
import { dictionaryOf, dictionarySchema, saveDictionary } from '../../periods/dictionary.ts';
import { explainSelection } from '../../periods/explain.ts';
import { periodsOverTime } from '../../periods/over-time.ts';
import { PERIOD_METHODS } from '../../present/labels/periods.ts';
import { selectionSchema } from '../../search/selection.ts';
import { body, routes } from '../route.ts';

const EXPLAINED_POSTS = 20;
const byMethod = z.object({ method: z.enum(PERIOD_METHODS) });

export const periodRoutes = routes()
  .post('/over-time', body(byMethod), async (c) =>
    c.json((await periodsOverTime(c.var.session.case, c.req.valid('json').method)) ?? null),
  )
  .post('/classify', body(byMethod), (c) =>
    c.json(
      c.var.session.start('Finding periods', (theCase, job) =>
        ensurePeriods(theCase, c.req.valid('json').method, job),
      ),
    ),
  )
  .post('/explain', body(selectionSchema), async (c) =>
    c.json(
      await explainSelection(c.var.session.case, c.req.valid('json'), EXPLAINED_POSTS, quietJob()),
    ),
  )
  .get('/dictionary', async (c) => {
    const { name, title } = await hazardOf(c.var.session.case);
    return c.json({ hazard: title, dictionary: await dictionaryOf(c.var.session.case, name) });
  })
  .post('/dictionary', body(z.object({ dictionary: dictionarySchema.nullable() })), async (c) => {
    const theCase = c.var.session.case;
    await saveDictionary(theCase, (await hazardOf(theCase)).name, c.req.valid('json').dictionary);
    return c.json({});
  });
