import { z } from 'zod';
import { writeSetting } from '../case/settings.ts';
import { hazardOf } from '../hazards/guess.ts';
import { hazardNamed, listHazards } from '../hazards/hazards.ts';
import { analyseCase, collectSections, reviewState } from '../review/analyses.ts';
import { importSample } from '../sample/import-sample.ts';
import { body, routes } from './route.ts';

export const reviewRoutes = routes()
  .get('/hazard', async (c) =>
    c.json({ hazard: await hazardOf(c.var.session.case), hazards: listHazards() }),
  )
  .post('/hazard', body(z.object({ name: z.string() })), async (c) => {
    await writeSetting(c.var.session.case, 'hazard', hazardNamed(c.req.valid('json').name).name);
    return c.json({});
  })
  .post('/sample', (c) => c.json(c.var.session.start('Making the sample', importSample)))
  .post('/analyse', (c) => c.json(c.var.session.start('Analysing the case', analyseCase)))
  .get('/state', async (c) => c.json({ state: await reviewState(c.var.session.case) }))
  .get('/findings', async (c) => {
    const sections = await collectSections(c.var.session.case);
    return c.json(
      sections.map(({ id, title, findings, stale }) => ({ id, title, findings, stale })),
    );
  });
