import { z } from 'zod';
import { cached } from '../../case/cache.ts';
import { claimHistories, historyOf, spreadChart } from '../../questions/claims/history.ts';
import {
  addClaim,
  changeClaim,
  claimChanges,
  claimNumbered,
  removeClaim,
} from '../../questions/claims/register.ts';
import { suggestClaims } from '../../questions/claims/suggest.ts';
import { body, routes } from '../route.ts';

const numbered = z.object({ id: z.int() });
const histories = cached('claims', claimHistories);

export const claimRoutes = routes()
  .get('/', async (c) => c.json(await histories.recall(c.var.session.case)))
  .get('/suggestions', async (c) => c.json(await suggestClaims(c.var.session.case)))
  .post('/chart', body(numbered), async (c) => {
    const theCase = c.var.session.case;
    const claim = await claimNumbered(theCase, c.req.valid('json').id);
    return c.json(await spreadChart(theCase, await historyOf(theCase, claim)));
  })
  .post('/add', body(z.object({ title: z.string(), query: z.string() })), async (c) => {
    const { title, query } = c.req.valid('json');
    return c.json({ id: await addClaim(c.var.session.case, title, query) });
  })
  .post('/change', body(numbered.extend({ changes: claimChanges })), async (c) => {
    const { id, changes } = c.req.valid('json');
    await changeClaim(c.var.session.case, id, changes);
    return c.json({});
  })
  .post('/remove', body(numbered), async (c) => {
    await removeClaim(c.var.session.case, c.req.valid('json').id);
    return c.json({});
  });
