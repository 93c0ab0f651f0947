import { Refusal } from '../errors.ts';
import { routes } from './route.ts';

/** A follower hears at once when a job ends, and of its progress this often. */
const PROGRESS_MS = 250;

export const jobRoutes = routes()
  .get('/', (c) => c.json(c.var.session.jobs.running().map(({ id }) => id)))
  .get('/:id', async (c) => {
    const status = await c.var.session.jobs.follow(Number(c.req.param('id')), PROGRESS_MS);
    if (!status) throw new Refusal('That job is no longer known.');
    return c.json(status);
  })
  .post('/:id/cancel', async (c) => {
    await c.var.session.jobs.cancel(Number(c.req.param('id')));
    return c.json({});
  });
