import { z } from 'zod';
import { evaluateCase, lastExperiment } from '../../learning/evaluate.ts';
import { experimentSchema } from '../../learning/experiments/experiment.ts';
import { exportLexicon, extendLexicon, readLexicon } from '../../learning/lexicon.ts';
import { EXPERIMENTS } from '../../present/models/choices.ts';
import { body, routes } from '../route.ts';

const part = z.object({ part: z.string() });

export const experimentRoutes = routes()
  .post('/experiment', body(experimentSchema), (c) => {
    const options = c.req.valid('json');
    return c.json(
      c.var.session.start(EXPERIMENTS[options.experiment], (theCase, job) =>
        evaluateCase(theCase, options, job),
      ),
    );
  })
  .post(
    '/last-experiment',
    body(experimentSchema.pick({ experiment: true, task: true })),
    async (c) => {
      const { experiment, task } = c.req.valid('json');
      return c.json(await lastExperiment(c.var.session.case, experiment, task));
    },
  )
  .post('/lexicon', body(part), async (c) =>
    c.json(await readLexicon(c.var.session.case, c.req.valid('json').part)),
  )
  .post('/extend-lexicon', body(z.object({ task: z.string(), informative: z.string() })), (c) => {
    const options = c.req.valid('json');
    return c.json(
      c.var.session.start('Extending the lexicon', (theCase, job) =>
        extendLexicon(theCase, options, job),
      ),
    );
  })
  .post('/export-lexicon', body(part), async (c) => {
    const { session } = c.var;
    const chosen = c.req.valid('json').part;
    return c.json(
      await session.files.produce(`lexicon-${chosen}.csv`, (path) =>
        exportLexicon(session.case, chosen, path),
      ),
    );
  });
