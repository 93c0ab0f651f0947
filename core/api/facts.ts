import { z } from 'zod';
import { writeSetting } from '../case/settings.ts';
import { areFactsFresh, ensureExtracted } from '../facts/extract.ts';
import { evidenceFor } from '../facts/infobox/evidence.ts';
import { caseInfobox, FILLING_SETTING } from '../facts/infobox/infobox.ts';
import { judgeValue } from '../facts/infobox/verdicts.ts';
import {
  attributeSchema,
  caseAttributes,
  editAttributes,
  editedAttributes,
  resetAttribute,
} from '../facts/schema.ts';
import { listStatements } from '../facts/statements.ts';
import { addPages, countLinkTitles, removePage, savedPages } from '../facts/store/pages.ts';
import { hazardOf } from '../hazards/guess.ts';
import { FILLINGS } from '../present/facts/infobox.ts';
import { STATEMENT_KINDS } from '../present/facts/statements.ts';
import { selectionSchema, selectionSql } from '../search/selection.ts';
import { body, routes } from './route.ts';

const MOST_STATEMENTS = 100;
const stated = z.object({ attribute: z.string(), value: z.union([z.string(), z.number()]) });

export const factRoutes = routes()
  .get('/state', async (c) => {
    const theCase = c.var.session.case;
    return c.json({ fresh: (await areFactsFresh(theCase, await hazardOf(theCase))) ?? null });
  })
  .post('/extract', (c) => c.json(c.var.session.start('Reading facts and places', ensureExtracted)))
  .get('/infobox', async (c) => c.json(await caseInfobox.recall(c.var.session.case)))
  .post('/from', body(z.object({ from: z.enum(FILLINGS) })), async (c) => {
    await writeSetting(c.var.session.case, FILLING_SETTING, c.req.valid('json').from);
    return c.json({});
  })
  .post(
    '/evidence',
    body(stated.extend({ series: z.string(), from: z.enum(FILLINGS) })),
    async (c) => c.json(await evidenceFor(c.var.session.case, c.req.valid('json'))),
  )
  .post(
    '/verdict',
    body(stated.extend({ verdict: z.enum(['pinned', 'rejected']).nullable() })),
    async (c) => {
      await judgeValue(c.var.session.case, c.req.valid('json'));
      return c.json({});
    },
  )
  .post(
    '/statements',
    body(
      z.object({
        selection: selectionSchema,
        kind: z.enum(STATEMENT_KINDS),
        words: z.string().max(200),
      }),
    ),
    async (c) => {
      const theCase = c.var.session.case;
      const { selection, ...asked } = c.req.valid('json');
      const where = await selectionSql(theCase, selection);
      return c.json(await listStatements(theCase, where, { ...asked, most: MOST_STATEMENTS }));
    },
  )
  .get('/pages', async (c) => {
    const theCase = c.var.session.case;
    return c.json({ saved: await savedPages(theCase), linkTitles: await countLinkTitles(theCase) });
  })
  .post('/pages/add', body(z.object({ handles: z.array(z.string()).min(1) })), async (c) => {
    const { session } = c.var;
    await addPages(
      session.case,
      c.req.valid('json').handles.map((handle) => session.files.pathOf(handle)),
    );
    return c.json({});
  })
  .post('/pages/remove', body(z.object({ sha256: z.string() })), async (c) => {
    await removePage(c.var.session.case, c.req.valid('json').sha256);
    return c.json({});
  })
  .get('/schema', async (c) => {
    const theCase = c.var.session.case;
    const edited = (await editedAttributes(theCase)).map(({ name }) => name);
    return c.json({ attributes: await caseAttributes(theCase), edited });
  })
  .post('/schema/edit', body(attributeSchema), async (c) => {
    await editAttributes(c.var.session.case, [c.req.valid('json')]);
    return c.json({});
  })
  .post('/schema/reset', body(z.object({ name: z.string() })), async (c) => {
    await resetAttribute(c.var.session.case, c.req.valid('json').name);
    return c.json({});
  });
