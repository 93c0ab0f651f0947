import { z } from 'zod';
import {
  addOfficialEntries,
  listOfficialEntries,
  newEntrySchema,
  removeOfficialEntry,
} from '../../bursts/official/entries.ts';
import { officialTime, readOfficialEntries } from '../../bursts/official/read.ts';
import { displayZone } from '../../case/settings.ts';
import { body, routes } from '../route.ts';

const typedSchema = newEntrySchema.pick({ kind: true, label: true }).extend({ time: z.string() });

export const officialRoutes = routes()
  .get('/', async (c) => c.json(await listOfficialEntries(c.var.session.case)))
  .post('/add', body(z.object({ entries: z.array(newEntrySchema) })), async (c) =>
    c.json({ added: await addOfficialEntries(c.var.session.case, c.req.valid('json').entries) }),
  )
  .post('/type', body(typedSchema), async (c) => {
    const theCase = c.var.session.case;
    const { time, ...entry } = c.req.valid('json');
    const when = officialTime(time, await displayZone(theCase));
    return c.json({ added: await addOfficialEntries(theCase, [{ ...entry, ...when }]) });
  })
  .post('/import', body(z.object({ handle: z.string() })), async (c) => {
    const { case: theCase, files } = c.var.session;
    const path = files.pathOf(c.req.valid('json').handle);
    const entries = await readOfficialEntries(path, await displayZone(theCase));
    return c.json({ added: await addOfficialEntries(theCase, entries) });
  })
  .post('/remove', body(z.object({ id: z.int() })), async (c) => {
    await removeOfficialEntry(c.var.session.case, c.req.valid('json').id);
    return c.json({});
  });
