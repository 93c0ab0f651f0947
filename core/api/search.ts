import { z } from 'zod';
import { recordAt } from '../archive/original.ts';
import { quietJob } from '../jobs/job.ts';
import { EXPORT_FORMATS } from '../present/view.ts';
import { checkQuery } from '../search/check.ts';
import { postDetail } from '../search/detail.ts';
import { exportView } from '../search/export/export.ts';
import { detectLanguages } from '../search/languages/languages.ts';
import { logSearch } from '../search/log.ts';
import { forgetSearch, listSavedSearches, saveSearch } from '../search/saved.ts';
import { selectionSchema } from '../search/selection.ts';
import { querySyntax } from '../search/syntax.ts';
import { body, routes } from './route.ts';
import { browseRoutes } from './search/browse.ts';
import { keyOf, viewSchema } from './search/schemas.ts';
import { cancellable } from './search/tickets.ts';

const numbered = z.object({ seq: z.int().min(0) });
const recordSchema = z.object({ source: z.int(), position: z.int().min(1) });
const named = z.object({ name: z.string() });
const exportSchema = z.object({
  view: viewSchema,
  format: keyOf(EXPORT_FORMATS),
  redact: z.boolean(),
});

export const searchRoutes = routes()
  .route('/', browseRoutes)
  .get('/syntax', (c) => c.json(querySyntax()))
  .post('/check', body(z.object({ query: z.string() })), async (c) =>
    c.json(await checkQuery(c.var.session.case, c.req.valid('json').query)),
  )
  .post('/log', body(selectionSchema), async (c) => {
    await logSearch(c.var.session.case, c.req.valid('json'), quietJob().signal);
    return c.json({});
  })
  .post('/post', body(numbered), async (c) =>
    c.json(await postDetail(c.var.session.case, c.req.valid('json').seq)),
  )
  .post('/record', body(recordSchema), async (c) => {
    const place = c.req.valid('json');
    return c.json(
      await cancellable(c, (signal) => recordAt(c.var.session.case, place, quietJob(signal))),
    );
  })
  .post('/languages', (c) => c.json(c.var.session.start('Detecting languages', detectLanguages)))
  .get('/saved', async (c) => c.json(await listSavedSearches(c.var.session.case)))
  .post('/save', body(named.extend({ view: viewSchema })), async (c) => {
    const { name, view } = c.req.valid('json');
    await saveSearch(c.var.session.case, name, view);
    return c.json({});
  })
  .post('/forget', body(named), async (c) => {
    await forgetSearch(c.var.session.case, c.req.valid('json').name);
    return c.json({});
  })
  .post('/export', body(exportSchema), (c) => {
    const { session } = c.var;
    const { view, ...options } = c.req.valid('json');
    // A case is often named after its first file, which may be named after a person.
    const name = options.redact ? 'Redacted posts' : `${session.case.name} posts`;
    return c.json(
      session.start('Exporting posts', (theCase, job) =>
        session.files.produce(`${name}.${options.format}`, (path) =>
          exportView(theCase, view, path, options, job),
        ),
      ),
    );
  });
