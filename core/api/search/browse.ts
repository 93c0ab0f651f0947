import { z } from 'zod';
import { analysesOf } from '../../search/analyses.ts';
import { showFacets } from '../../search/browse/facets.ts';
import { countMatches } from '../../search/browse/matches.ts';
import { readPage } from '../../search/browse/page.ts';
import { readTimeline } from '../../search/browse/timeline.ts';
import { buildIndex } from '../../search/index/keeper.ts';
import { selectionSchema } from '../../search/selection.ts';
import { body, routes } from '../route.ts';
import { viewSchema } from './schemas.ts';
import { cancel, cancellable } from './tickets.ts';

const limit = z.int().min(1).max(500);
const pageSchema = z.object({
  view: viewSchema,
  offset: z
    .int()
    .min(0)
    .max(2 ** 31 - 1),
  limit,
});
const facetSchema = z.object({
  selection: selectionSchema,
  limit,
  exact: z.boolean(),
});

export const browseRoutes = routes()
  .post('/count', body(selectionSchema), async (c) => {
    const selection = c.req.valid('json');
    return c.json(
      await cancellable(c, (signal) => countMatches(c.var.session.case, selection, signal)),
    );
  })
  .post('/page', body(pageSchema), async (c) => {
    const { view, ...slice } = c.req.valid('json');
    return c.json(
      await cancellable(c, (signal) => readPage(c.var.session.case, view, slice, signal)),
    );
  })
  .post('/timeline', body(selectionSchema), async (c) => {
    const window = c.req.valid('json');
    return c.json(
      await cancellable(c, (signal) => readTimeline(c.var.session.case, window, signal)),
    );
  })
  .post('/facets', body(facetSchema), async (c) => {
    const { selection, ...wanted } = c.req.valid('json');
    return c.json(
      await cancellable(c, (signal) => showFacets(c.var.session.case, selection, wanted, signal)),
    );
  })
  .post('/prepare', async (c) => {
    const { session } = c.var;
    if (session.jobs.running().length === 0) await buildIndex(session.case);
    return c.json({});
  })
  .post('/cancel', body(z.object({ ticket: z.string() })), (c) => {
    cancel(c.req.valid('json').ticket);
    return c.json({});
  })
  .get('/analyses', async (c) => c.json(await analysesOf(c.var.session.case)));
