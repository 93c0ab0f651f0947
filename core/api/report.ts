import { custodyRoutes } from './report/custody.ts';
import { draftRoutes } from './report/draft.ts';
import { noteRoutes } from './report/notes.ts';
import { routes } from './route.ts';

export const reportRoutes = routes()
  .route('/', draftRoutes)
  .route('/', noteRoutes)
  .route('/', custodyRoutes);
