import { writeSetting } from '../../case/settings.ts';
import { filterCase, filterSchema, storedFilter } from '../../clusters/filter/run.ts';
import { threadQueries } from '../../clusters/threads/list.ts';
import {
  BOILERPLATE_SETTING,
  boilerplateOf,
  clusterCase,
  threadOptionsSchema,
} from '../../clusters/threads/run.ts';
import { postsBySeq } from '../../search/posts.ts';
import { body, routes } from '../route.ts';

export const clusterRoutes = routes()
  .get('/', async (c) => {
    const theCase = c.var.session.case;
    return c.json({
      queries: await threadQueries(theCase),
      boilerplate: await boilerplateOf(theCase),
    });
  })
  .post('/find', body(threadOptionsSchema), (c) => {
    const options = c.req.valid('json');
    return c.json(
      c.var.session.start('Finding threads', async (theCase, job) => {
        if (options.boilerplate) {
          await writeSetting(theCase, BOILERPLATE_SETTING, options.boilerplate);
        }
        return (await clusterCase(theCase, options, job)).threads.length;
      }),
    );
  })
  .get('/filter', async (c) => {
    const theCase = c.var.session.case;
    const filter = await storedFilter(theCase);
    const medoids = await postsBySeq(theCase, filter?.clusters.map(({ medoid }) => medoid) ?? []);
    return c.json(filter ? { ...filter, medoids } : null);
  })
  .post('/filter', body(filterSchema), (c) =>
    c.json(
      c.var.session.start('Filtering', (theCase, job) =>
        filterCase(theCase, c.req.valid('json'), job),
      ),
    ),
  );
