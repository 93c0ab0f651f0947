import { rm } from 'node:fs/promises';
import { IANAZone } from 'luxon';
import { z } from 'zod';
import { type Case, caseName } from '../case/case.ts';
import { displayZone, writeSetting } from '../case/settings.ts';
import { sql } from '../case/sql.ts';
import { body, routes } from './route.ts';

export interface CaseSummary {
  name: string;
  dir: string;
  zone: string;
  posts: number;
}

async function summarise(theCase: Case): Promise<CaseSummary> {
  return {
    name: theCase.name,
    dir: theCase.dir,
    zone: await displayZone(theCase),
    posts: await theCase.value<number>(sql`SELECT count(*) FROM posts`),
  };
}

/** A case that holds nothing but the record of its own making, as after a failed first import. */
async function isUnused(theCase: Case): Promise<boolean> {
  const used = sql`FROM log WHERE action NOT IN ('create', 'migrate', 'search') LIMIT 1`;
  return (await theCase.first(used)) === undefined;
}

const zone = z.string().refine((name) => IANAZone.isValidZone(name), 'not a known time zone');

export const caseRoutes = routes()
  .get('/', async (c) => {
    const dirs = await c.var.session.knownCases();
    return c.json({
      home: c.var.session.home,
      cases: dirs.map((dir) => ({ dir, name: caseName(dir) })),
    });
  })
  .get('/current', async (c) => {
    const { openCase } = c.var.session;
    return c.json({ open: openCase ? await summarise(openCase) : null });
  })
  .post('/create', body(z.object({ name: z.string().trim().min(1) })), async (c) => {
    const { session } = c.var;
    const dir = session.freeFolder(c.req.valid('json').name);
    return c.json(await summarise(await session.open(dir, { create: true })));
  })
  .post('/open', body(z.object({ dir: z.string() })), async (c) =>
    c.json(await summarise(await c.var.session.open(c.req.valid('json').dir))),
  )
  .post('/close', async (c) => {
    const { session } = c.var;
    const closing = session.openCase;
    await session.jobs.cancelAll();
    const discard = closing && session.created(closing) && (await isUnused(closing));
    await session.closeCase();
    if (discard) await rm(closing.dir, { recursive: true });
    return c.json({});
  })
  .post('/zone', body(z.object({ zone })), async (c) => {
    await writeSetting(c.var.session.case, 'zone', c.req.valid('json').zone);
    return c.json({});
  });
