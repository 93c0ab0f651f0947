import { z } from 'zod';
import { cached } from '../../case/cache.ts';
import { topicComparison } from '../../questions/topics/compare.ts';
import { removeTopic, saveTopic, suggestTopics } from '../../questions/topics/topics.ts';
import { wideningTerms } from '../../questions/topics/widen.ts';
import { body, routes } from '../route.ts';

const topic = z.object({ name: z.string(), query: z.string(), replacing: z.string().optional() });
const comparison = cached('topics', (theCase) => topicComparison.read(theCase));

export const topicRoutes = routes()
  .get('/', async (c) => c.json(await comparison.recall(c.var.session.case)))
  .get('/suggestions', async (c) => c.json(await suggestTopics(c.var.session.case)))
  .post('/terms', body(topic.pick({ query: true })), async (c) =>
    c.json(await wideningTerms(c.var.session.case, c.req.valid('json').query)),
  )
  .post('/save', body(topic), async (c) => {
    const given = c.req.valid('json');
    await saveTopic(c.var.session.case, given, given.replacing);
    return c.json({});
  })
  .post('/remove', body(topic.pick({ name: true })), async (c) => {
    await removeTopic(c.var.session.case, c.req.valid('json').name);
    return c.json({});
  });
