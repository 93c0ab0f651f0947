import { z } from 'zod';
import { collectionGaps } from '../../questions/gaps/gaps.ts';
import {
  declareOutage,
  dismissGap,
  gapRulings,
  withdrawGapRuling,
} from '../../questions/gaps/rulings.ts';
import { body, routes } from '../route.ts';

const typedOutage = z.object({ start: z.string(), end: z.string(), note: z.string() });
const time = z.number().min(-8e15).max(8e15);
const gap = z.object({ start: time, end: time, ruling: z.int().optional() });

export const gapRoutes = routes()
  .get('/', async (c) => c.json(await collectionGaps(c.var.session.case)))
  .get('/rulings', async (c) => c.json(await gapRulings(c.var.session.case)))
  .post('/declare', body(typedOutage), async (c) => {
    await declareOutage(c.var.session.case, c.req.valid('json'));
    return c.json({});
  })
  .post('/dismiss', body(gap), async (c) => {
    await dismissGap(c.var.session.case, c.req.valid('json'), '');
    return c.json({});
  })
  .post('/withdraw', body(z.object({ id: z.int() })), async (c) => {
    await withdrawGapRuling(c.var.session.case, c.req.valid('json').id);
    return c.json({});
  });
