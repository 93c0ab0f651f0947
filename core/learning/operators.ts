import type { Operators } from '../search/operator.ts';

export const operators: Operators = {};
