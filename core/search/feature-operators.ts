import { operators as bursts } from '../bursts/operators.ts';
import { operators as facts } from '../facts/operators.ts';
import { operators as labels } from '../labels/operators.ts';
import { operators as learning } from '../learning/operators.ts';
import { operators as questions } from '../questions/operators.ts';
import { operators as report } from '../report/operators.ts';
import type { Operators } from './operator.ts';

export const featureOperators: Operators = {
  ...learning,
  ...labels,
  ...bursts,
  ...facts,
  ...questions,
  ...report,
};
