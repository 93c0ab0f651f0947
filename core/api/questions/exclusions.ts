import { z } from 'zod';
import { exclude, listExclusions, undoExclusion } from '../../questions/exclusions/exclusions.ts';
import { suggestExclusions } from '../../questions/exclusions/suggest.ts';
import { selectionSchema } from '../../search/selection.ts';
import { body, routes } from '../route.ts';

export const exclusionRoutes = routes()
  .get('/', async (c) => c.json(await listExclusions(c.var.session.case)))
  .get('/suggestions', async (c) => c.json(await suggestExclusions(c.var.session.case)))
  .post('/add', body(z.object({ selection: selectionSchema, reason: z.string() })), async (c) => {
    const { selection, reason } = c.req.valid('json');
    return c.json(await exclude(c.var.session.case, selection, reason));
  })
  .post('/undo', body(z.object({ id: z.int() })), async (c) =>
    c.json({ posts: await undoExclusion(c.var.session.case, c.req.valid('json').id) }),
  );
