import { z } from 'zod';
import { collectionGaps } from '../../questions/gaps/gaps.ts';
import { gapRulings, ruleOnGap, withdrawGapRuling } from '../../questions/gaps/rulings.ts';
import { body, routes } from '../route.ts';

const ruling = z.object({
  start: z.number(),
  end: z.number(),
  outage: z.boolean(),
  note: z.string().trim().default(''),
});

export const gapRoutes = routes()
  .get('/', async (c) => c.json(await collectionGaps(c.var.session.case)))
  .get('/rulings', async (c) => c.json(await gapRulings(c.var.session.case)))
  .post('/rule', body(ruling), async (c) =>
    c.json({ id: await ruleOnGap(c.var.session.case, c.req.valid('json')) }),
  )
  .post('/withdraw', body(z.object({ id: z.int() })), async (c) => {
    await withdrawGapRuling(c.var.session.case, c.req.valid('json').id);
    return c.json({});
  });
