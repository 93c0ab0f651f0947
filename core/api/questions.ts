import { z } from 'zod';
import { coverageOf } from '../questions/coverage/coverage.ts';
import { dismissSuggestion, SUGGESTION_KINDS } from '../questions/dismissed.ts';
import { accountRoutes } from './questions/accounts.ts';
import { checkRoutes } from './questions/checks.ts';
import { claimRoutes } from './questions/claims.ts';
import { exclusionRoutes } from './questions/exclusions.ts';
import { gapRoutes } from './questions/gaps.ts';
import { topicRoutes } from './questions/topics.ts';
import { body, routes } from './route.ts';

const suggestion = z.object({ kind: z.enum(SUGGESTION_KINDS), query: z.string() });

export const questionRoutes = routes()
  .get('/coverage', async (c) => c.json(await coverageOf(c.var.session.case)))
  .post('/dismiss', body(suggestion), async (c) => {
    const { kind, query } = c.req.valid('json');
    await dismissSuggestion(c.var.session.case, kind, query);
    return c.json({});
  })
  .route('/gaps', gapRoutes)
  .route('/exclusions', exclusionRoutes)
  .route('/topics', topicRoutes)
  .route('/claims', claimRoutes)
  .route('/accounts', accountRoutes)
  .route('/checks', checkRoutes);
