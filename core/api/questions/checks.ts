import { z } from 'zod';
import { cached } from '../../case/cache.ts';
import { checkableModels, recordChecks, spotCheck } from '../../questions/checks/shares.ts';
import { body, routes } from '../route.ts';

const ofModel = z.object({ model: z.string() });
const state = cached('spot check', (theCase, model: string) => spotCheck(theCase, model));

export const checkRoutes = routes()
  .get('/models', async (c) => c.json(await checkableModels(c.var.session.case)))
  .post('/state', body(ofModel), async (c) =>
    c.json(await state.recall(c.var.session.case, c.req.valid('json').model)),
  )
  .post('/answer', body(ofModel.extend({ seq: z.int(), label: z.string() })), async (c) => {
    const { model, ...answer } = c.req.valid('json');
    await recordChecks(c.var.session.case, model, [answer]);
    return c.json({});
  });
