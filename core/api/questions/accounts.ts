import { z } from 'zod';
import { cached } from '../../case/cache.ts';
import { exportNetwork } from '../../questions/accounts/network.ts';
import {
  accountName,
  addOfficialAccounts,
  removeOfficialAccount,
} from '../../questions/accounts/official.ts';
import { officialReach, retweetChart } from '../../questions/accounts/reach.ts';
import { suggestAccounts } from '../../questions/accounts/suggest.ts';
import { enterWarnings, officialMessages } from '../../questions/accounts/warnings.ts';
import { body, routes } from '../route.ts';

const named = z.object({ name: z.string() });
const posts = z.array(z.int().nonnegative());
const charted = named.extend({
  messages: z.array(z.object({ spellings: posts, text: z.string() })).max(10),
});
const reach = cached('official accounts', officialReach);

export const accountRoutes = routes()
  .get('/', async (c) => c.json(await reach.recall(c.var.session.case)))
  .get('/suggestions', async (c) => c.json(await suggestAccounts(c.var.session.case)))
  .post('/add', body(z.object({ names: z.array(z.string()).min(1) })), async (c) => {
    const added = await addOfficialAccounts(c.var.session.case, c.req.valid('json').names);
    return c.json({ added });
  })
  .post('/remove', body(named), async (c) => {
    await removeOfficialAccount(c.var.session.case, c.req.valid('json').name);
    return c.json({});
  })
  .post('/messages', body(named), async (c) =>
    c.json(await officialMessages(c.var.session.case, accountName(c.req.valid('json').name))),
  )
  .post('/chart', body(charted), async (c) => {
    const { name, messages } = c.req.valid('json');
    return c.json(await retweetChart(c.var.session.case, name, messages));
  })
  .post('/enter', body(named.extend({ posts: posts.optional() })), async (c) => {
    const given = c.req.valid('json');
    const added = await enterWarnings(c.var.session.case, accountName(given.name), given.posts);
    return c.json({ added });
  })
  .post('/network', body(z.object({ query: z.string(), redact: z.boolean() })), (c) => {
    const { session } = c.var;
    return c.json(
      session.start('Exporting the network', (theCase, job) =>
        session.files.produce('network.gexf', (path) =>
          exportNetwork(theCase, path, c.req.valid('json'), job),
        ),
      ),
    );
  });
