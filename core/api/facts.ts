import { routes } from './route.ts';

export const factRoutes = routes();
