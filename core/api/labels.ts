import { clusterRoutes } from './labels/clusters.ts';
import { periodRoutes } from './labels/periods.ts';
import { queueRoutes } from './labels/queue.ts';
import { taskRoutes } from './labels/tasks.ts';
import { routes } from './route.ts';

export const labelRoutes = routes()
  .route('/tasks', taskRoutes)
  .route('/queue', queueRoutes)
  .route('/clusters', clusterRoutes)
  .route('/periods', periodRoutes);
