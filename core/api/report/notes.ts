import { z } from 'zod';
import { chartSchema } from '../../report/analyst/chart-schema.ts';
import { listNotes, notePost } from '../../report/analyst/notes.ts';
import { addPin, listPins, removePin } from '../../report/analyst/pins.ts';
import { selectionSchema } from '../../search/selection.ts';
import { body, routes } from '../route.ts';

const note = z.object({
  seq: z.int().min(0),
  starred: z.boolean().optional(),
  note: z.string().optional(),
});
const pin = z.object({ selection: selectionSchema, chart: chartSchema.optional() });

export const noteRoutes = routes()
  .get('/notes', async (c) => c.json(await listNotes(c.var.session.case)))
  .post('/notes', body(note), async (c) => {
    await notePost(c.var.session.case, c.req.valid('json'));
    return c.json({});
  })
  .get('/pins', async (c) => c.json(await listPins(c.var.session.case)))
  .post('/pins', body(pin), async (c) =>
    c.json({ id: await addPin(c.var.session.case, c.req.valid('json')) }),
  )
  .post('/unpin', body(z.object({ id: z.int() })), async (c) => {
    await removePin(c.var.session.case, c.req.valid('json').id);
    return c.json({});
  });
