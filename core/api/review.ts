import { z } from 'zod';
import { chooseHazard, hazardOf } from '../hazards/guess.ts';
import { listHazards } from '../hazards/hazards.ts';
import { analyseCase, reviewState } from '../review/analyses.ts';
import { listFindings } from '../review/sections.ts';
import { importSample } from '../sample/import-sample.ts';
import { body, routes } from './route.ts';

export const reviewRoutes = routes()
  .get('/hazard', async (c) =>
    c.json({ hazard: await hazardOf(c.var.session.case), hazards: listHazards() }),
  )
  .post('/hazard', body(z.object({ name: z.string() })), async (c) => {
    await chooseHazard(c.var.session.case, c.req.valid('json').name);
    return c.json({});
  })
  .post('/sample', (c) => c.json(c.var.session.start('Making the sample', importSample, 'import')))
  .post('/analyse', (c) =>
    c.json(c.var.session.start('Analysing the case', analyseCase, 'analysis')),
  )
  .get('/state', async (c) => c.json({ state: await reviewState(c.var.session.case) }))
  .get('/findings', async (c) => c.json(await listFindings(c.var.session.case)));
