import { officialRoutes } from './replay/official.ts';
import { routes } from './route.ts';

export const replayRoutes = routes().route('/official', officialRoutes);
