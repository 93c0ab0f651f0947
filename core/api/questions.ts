import { exclusionRoutes } from './questions/exclusions.ts';
import { gapRoutes } from './questions/gaps.ts';
import { routes } from './route.ts';

export const questionRoutes = routes()
  .route('/gaps', gapRoutes)
  .route('/exclusions', exclusionRoutes);
