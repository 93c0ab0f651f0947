/**
 * The functions that worker threads can run, by feature. Each takes one cloneable input and a
 * `Progress`. A worker loads a feature only when it is first asked for.
 */
export const taskModules = {
  archive: () => import('../archive/tasks.ts'),
  bursts: () => import('../bursts/tasks.ts'),
  clusters: () => import('../clusters/tasks.ts'),
  facts: () => import('../facts/tasks.ts'),
  labels: () => import('../labels/tasks.ts'),
  learning: () => import('../learning/tasks.ts'),
  periods: () => import('../periods/tasks.ts'),
  places: () => import('../places/tasks.ts'),
  questions: () => import('../questions/tasks.ts'),
  report: () => import('../report/tasks.ts'),
  sample: () => import('../sample/tasks.ts'),
  scoring: () => import('../learning/model/tasks.ts'),
  search: () => import('../search/tasks.ts'),
};

export type Feature = keyof typeof taskModules;
export type Tasks<F extends Feature> = Awaited<ReturnType<(typeof taskModules)[F]>>;
