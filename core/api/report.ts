import { routes } from './route.ts';

export const reportRoutes = routes();
