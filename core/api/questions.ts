import { routes } from './route.ts';

export const questionRoutes = routes();
