import { routes } from './route.ts';

export const modelRoutes = routes();
