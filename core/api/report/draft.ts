import { z } from 'zod';
import { cached } from '../../case/cache.ts';
import { quietJob } from '../../jobs/job.ts';
import { runTask } from '../../jobs/pool.ts';
import { editionSchema } from '../../report/document/edition.ts';
import { changeSection, moveSection, sectionChangeSchema } from '../../report/draft/change.ts';
import { draftSections } from '../../report/draft/draft.ts';
import { reportTitle, setReportTitle } from '../../report/draft/title.ts';
import type { MapPoint } from '../../report/section.ts';
import { previewReport, writeReport } from '../../report/write.ts';
import { postsBySeq } from '../../search/posts.ts';
import { body, routes } from '../route.ts';

const id = z.string();
const mapPoint = z.object({
  name: z.string(),
  layer: z.string(),
  lat: z.number(),
  lon: z.number(),
  posts: z.number(),
});
const file = z.object({ format: z.enum(['html', 'docx']), edition: editionSchema });
const drawnMap = cached(
  'drawn map',
  (_, points: MapPoint[]) => runTask('report', 'drawMap', points, quietJob()),
  { only: [] },
);

export const draftRoutes = routes()
  .get('/draft', async (c) => {
    const theCase = c.var.session.case;
    const sections = await draftSections(theCase);
    const quoted = sections
      .flatMap(({ blocks }) => blocks)
      .flatMap((block) => (block.kind === 'quote' ? block.post : []));
    const posts = await postsBySeq(theCase, quoted);
    return c.json({ title: await reportTitle(theCase, 'recall'), sections, posts });
  })
  .post('/title', body(z.object({ title: z.string() })), async (c) => {
    await setReportTitle(c.var.session.case, c.req.valid('json').title);
    return c.json({});
  })
  .post('/section', body(sectionChangeSchema.extend({ id })), async (c) => {
    const { id, ...change } = c.req.valid('json');
    await changeSection(c.var.session.case, id, change);
    return c.json({});
  })
  .post('/move', body(z.object({ id, position: z.int().min(1) })), async (c) => {
    const { id, position } = c.req.valid('json');
    await moveSection(c.var.session.case, id, position);
    return c.json({});
  })
  .post('/map', body(z.array(mapPoint).min(1)), async (c) =>
    c.json(await drawnMap.recall(c.var.session.case, c.req.valid('json'))),
  )
  .post('/preview', body(editionSchema), async (c) =>
    c.json({ html: await previewReport(c.var.session.case, c.req.valid('json'), quietJob()) }),
  )
  .post('/write', body(file), (c) => {
    const { session } = c.var;
    const { format, edition } = c.req.valid('json');
    // A case is named after its first file, and that often after an account.
    const name = edition.redact ? 'Redacted report' : `${session.case.name} report`;
    return c.json(
      session.start('Writing the report', (theCase, job) =>
        session.files.produce(`${name}.${format}`, (path) =>
          writeReport(theCase, path, edition, job),
        ),
      ),
    );
  });
