// Rebuilds resources/models/period.json: npx tsx scripts/periods/train.ts [DATA_FOLDER]
import { writeFileSync } from 'node:fs';
import { readEvents } from '../../bench/eval/datasets.ts';
import { heldOutPeriods } from '../../bench/eval/labels/periods.ts';
import { formatModel } from '../../core/learning/model/file.ts';
import { shippedPath } from '../../core/learning/model/shipped.ts';
import { developmentExamples, scoredExamples, writtenExamples } from './examples.ts';
import { fitPeriodModel } from './fit.ts';

const data = process.argv[2] ?? '../shared/data';
const model = fitPeriodModel([
  ...scoredExamples(data),
  ...developmentExamples(readEvents(data)),
  ...writtenExamples(),
]);
const scores = [...heldOutPeriods(data)].map(([test, { macroF1 }]) => ({
  test: `Held-out events: ${test}`,
  measure: 'macro F1',
  value: Number(macroF1.toFixed(3)),
}));
writeFileSync(shippedPath('period'), formatModel({ ...model, card: { ...model.card, scores } }));
