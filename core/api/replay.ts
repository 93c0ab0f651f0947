import { officialRoutes } from './replay/official.ts';
import { reviewRoutes } from './replay/review.ts';
import { runRoutes } from './replay/runs.ts';
import { routes } from './route.ts';

export const replayRoutes = routes()
  .route('/runs', runRoutes)
  .route('/review', reviewRoutes)
  .route('/official', officialRoutes);
