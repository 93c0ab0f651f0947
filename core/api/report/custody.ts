import { parse } from 'node:path';
import { z } from 'zod';
import { readLog } from '../../custody/action-log.ts';
import { BUNDLE_ENDING } from '../../custody/bundle/manifest.ts';
import { isBundle, openBundle } from '../../custody/bundle/open.ts';
import { writeBundle } from '../../custody/bundle/write.ts';
import type { Problem } from '../../custody/verify/problem.ts';
import { verifyCase } from '../../custody/verify/verify.ts';
import { HEAD_HASH } from '../../present/report/verification.ts';
import { body, routes } from '../route.ts';

const logPage = z.object({ text: z.string(), limit: z.int().min(1), offset: z.int().min(0) });
const checks = z.object({
  reproduce: z.boolean(),
  head: z.string().regex(HEAD_HASH, 'give at least its first 16 digits').toLowerCase().optional(),
});
const chosenFile = z.object({ handle: z.string() });

export const custodyRoutes = routes()
  .post('/log', body(logPage), async (c) =>
    c.json(await readLog(c.var.session.case, c.req.valid('json'))),
  )
  .post('/verify', body(checks), (c) =>
    c.json(
      c.var.session.start('Verifying the case', (theCase, job) =>
        verifyCase(theCase, c.req.valid('json'), job),
      ),
    ),
  )
  .post('/bundle', (c) => {
    const { session } = c.var;
    return c.json(
      session.start('Making a bundle', async (theCase, job) => {
        let problems: Problem[] = [];
        const file = await session.files.produce(theCase.name + BUNDLE_ENDING, async (path) => {
          ({ problems } = await writeBundle(theCase, path, job));
        });
        return { file, problems };
      }),
    );
  })
  .post('/is-bundle', body(chosenFile), async (c) =>
    c.json(await isBundle(c.var.session.files.pathOf(c.req.valid('json').handle))),
  )
  .post('/unpack', body(chosenFile), (c) => {
    const { session } = c.var;
    const path = session.files.pathOf(c.req.valid('json').handle);
    const folder = session.freeFolder(parse(path).name);
    return c.json(session.jobs.start('Opening the bundle', (job) => openBundle(path, folder, job)));
  });
