import { serveStatic } from '@hono/node-server/serve-static';
import { Hono } from 'hono';
import { secureHeaders } from 'hono/secure-headers';
import { describeError, Refusal } from '../errors.ts';
import { builtPath } from '../installation.ts';
import { caseRoutes } from './cases.ts';
import { factRoutes } from './facts.ts';
import { jobRoutes } from './jobs.ts';
import { labelRoutes } from './labels.ts';
import { modelRoutes } from './models.ts';
import { placeRoutes } from './places.ts';
import { questionRoutes } from './questions.ts';
import { replayRoutes } from './replay.ts';
import { reportRoutes } from './report.ts';
import { reviewRoutes } from './review.ts';
import type { ApiEnv } from './route.ts';
import { searchRoutes } from './search.ts';
import type { Session } from './session.ts';
import { sourceRoutes } from './sources.ts';
import { transferRoutes } from './transfers.ts';

const features = {
  cases: caseRoutes,
  jobs: jobRoutes,
  files: transferRoutes,
  review: reviewRoutes,
  sources: sourceRoutes,
  search: searchRoutes,
  replay: replayRoutes,
  models: modelRoutes,
  labels: labelRoutes,
  facts: factRoutes,
  places: placeRoutes,
  questions: questionRoutes,
  report: reportRoutes,
};

/** Each feature's routes, which are served under /api/FEATURE. */
export type Features = typeof features;

/** The page can load nothing and reach nothing beyond its own origin. */
const contentSecurityPolicy = {
  defaultSrc: ["'self'"],
  styleSrc: ["'self'", "'unsafe-inline'"],
  imgSrc: ["'self'", 'data:', 'blob:'],
  objectSrc: ["'none'"],
  baseUri: ["'none'"],
  formAction: ["'none'"],
  frameAncestors: ["'self'"],
};

/** The whole app, a `Request` in and a `Response` out, for either host to mount. */
export function createApp(session: Session): Hono<ApiEnv> {
  const app = new Hono<ApiEnv>();
  app.use(secureHeaders({ contentSecurityPolicy, strictTransportSecurity: false }));
  app.use('/api/*', async (c, next) => {
    c.set('session', session);
    await next();
    c.header('Cache-Control', 'no-store');
  });
  for (const [name, feature] of Object.entries(features)) {
    app.route(`/api/${name}`, feature as Hono<ApiEnv>);
  }
  app.get('*', serveStatic({ root: builtPath('renderer') }));
  app.onError((error, c) => {
    const isRefusal = error instanceof Refusal;
    if (!isRefusal && !c.req.raw.signal.aborted) console.error(error);
    return c.json({ error: describeError(error) }, isRefusal ? 400 : 500);
  });
  return app;
}
