import type { Suite } from '../suite.ts';
import { needsRows } from './needs.ts';
import { periodRows } from './periods.ts';
import { clusterRows } from './threads.ts';

export const suite: Suite = async function* ({ data }) {
  yield* needsRows(data);
  yield* clusterRows(data);
  yield* periodRows(data);
};
