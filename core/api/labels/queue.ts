import { z } from 'zod';
import { sql } from '../../case/sql.ts';
import { goalOf } from '../../labels/queue/evidence.ts';
import { nextPosts, nextThreads } from '../../labels/queue/offers.ts';
import { estimatesOf, tallyOf } from '../../labels/queue/progress.ts';
import { countLikely, rankCase, rankedPosts } from '../../labels/ranking.ts';
import { body, routes } from '../route.ts';

const goal = z.object({ task: z.string(), label: z.string() });
const count = z.int().min(1).max(1000);
const postsWanted = goal.extend({ strategy: z.enum(['likely', 'uncertain', 'random']), count });
const threadsWanted = goal.extend({
  strategy: z.enum(['likely', 'uncertain', 'largest']),
  query: z.string(),
  count,
});

export const queueRoutes = routes()
  .post('/posts', body(postsWanted), async (c) => {
    const [theCase, { task, label, strategy, count }] = [c.var.session.case, c.req.valid('json')];
    return c.json(await nextPosts(theCase, await goalOf(theCase, task, label), strategy, count));
  })
  .post('/threads', body(threadsWanted), async (c) => {
    const [theCase, { task, label, ...wanted }] = [c.var.session.case, c.req.valid('json')];
    return c.json(await nextThreads(theCase, await goalOf(theCase, task, label), wanted));
  })
  .post('/tally', body(goal), async (c) => {
    const [theCase, { task, label }] = [c.var.session.case, c.req.valid('json')];
    return c.json(await tallyOf(theCase, await goalOf(theCase, task, label)));
  })
  .post('/estimates', body(goal), async (c) => {
    const [theCase, { task, label }] = [c.var.session.case, c.req.valid('json')];
    return c.json(await estimatesOf(theCase, await goalOf(theCase, task, label)));
  })
  .post('/label-of', body(z.object({ task: z.string(), seq: z.int() })), async (c) => {
    const { task, seq } = c.req.valid('json');
    const standing = await c.var.session.case.first<{ label: string | null }>(
      sql`SELECT label FROM standing_labels WHERE task = ${task} AND seq = ${seq}`,
    );
    return c.json(standing ?? null);
  })
  .post('/rank', body(goal.extend({ learner: z.enum(['svm', 'bayes']) })), (c) => {
    const { task, label, learner } = c.req.valid('json');
    return c.json(
      c.var.session.start('Ranking posts', async (theCase, job) =>
        rankCase(theCase, await goalOf(theCase, task, label), learner, job),
      ),
    );
  })
  .post('/ranked', body(goal.extend({ count })), async (c) => {
    const [theCase, { task, label, count }] = [c.var.session.case, c.req.valid('json')];
    const sought = await goalOf(theCase, task, label);
    const posts = await rankedPosts(theCase, sought, { limit: count, unread: true });
    return c.json({ posts, likely: await countLikely(theCase, sought) });
  });
