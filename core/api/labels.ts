import { routes } from './route.ts';

export const labelRoutes = routes();
