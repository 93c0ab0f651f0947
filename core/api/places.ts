import { routes } from './route.ts';

export const placeRoutes = routes();
