import { routes } from './route.ts';

export const replayRoutes = routes();
