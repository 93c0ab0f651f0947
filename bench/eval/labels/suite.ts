import type { Suite } from '../suite.ts';
import { periodRows } from './periods.ts';

export const suite: Suite = function* ({ data }) {
  yield* periodRows(data);
};
