import { z } from 'zod';
import {
  addOfficialEntries,
  listOfficialEntries,
  newEntrySchema,
  removeOfficialEntry,
} from '../../bursts/official/entries.ts';
import { body, routes } from '../route.ts';

export const officialRoutes = routes()
  .get('/', async (c) => c.json(await listOfficialEntries(c.var.session.case)))
  .post('/add', body(z.object({ entries: z.array(newEntrySchema) })), async (c) =>
    c.json({ added: await addOfficialEntries(c.var.session.case, c.req.valid('json').entries) }),
  )
  .post('/remove', body(z.object({ id: z.int() })), async (c) => {
    await removeOfficialEntry(c.var.session.case, c.req.valid('json').id);
    return c.json({});
  });
