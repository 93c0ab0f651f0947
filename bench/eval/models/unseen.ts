/** The shipped models' designs, each rebuilt without the events that it is tested on. */
import { shippedModel } from '../../../core/learning/model/shipped.ts';
import { scoreCorpus } from '../../../core/learning/model/score.ts';
import { corpusOf } from '../../../core/text/corpus.ts';
import { DEVELOPMENT_EVENTS } from '../../../scripts/models/design.ts';
import type { Example } from '../../../scripts/models/examples.ts';
import { FIVE_TYPES, readT6 } from '../../../scripts/models/public-sets.ts';
import { hasFiveTypes, metricsAmong, testDesign } from '../../../scripts/models/shipped.ts';
import type { Row } from '../suite.ts';
import { against } from './rows.ts';

const measure = 'macro F1';
const UNTOUCHED = 'the 15 on which no setting was chosen';

function isUntouched({ event = '' }: Example): boolean {
  return !DEVELOPMENT_EVENTS.test(event);
}

export function* informativeRows(data: string): Generator<Row> {
  const tested = testDesign('informative', data);
  const test = 'Shipped informative on unseen events';
  yield { test, measure, baseline: 0.796, ...against(0.83, tested.heldOut.metrics.macroF1) };
  yield { test: `${test}: ${UNTOUCHED}`, measure, ours: metricsAmong(tested, isUntouched).macroF1 };
}

export function* typeRows(data: string): Generator<Row> {
  const tested = testDesign('type', data);
  const amongFive = (keep: (example: Example) => boolean): number =>
    metricsAmong(tested, (example) => hasFiveTypes(example) && keep(example), FIVE_TYPES.length)
      .macroF1;
  const test = 'Shipped type on unseen events';
  yield {
    test: `${test}, the five types`,
    measure,
    baseline: 0.676,
    ...against(
      0.73,
      amongFive(() => true),
    ),
  };
  yield { test: `${test}, the five types: ${UNTOUCHED}`, measure, ours: amongFive(isUntouched) };
  yield {
    test: `${test}, the five types, with "other" as a miss`,
    measure,
    ours: metricsAmong(tested, hasFiveTypes).macroF1,
  };
  yield { test: `${test}, all six labels`, measure, ours: tested.heldOut.metrics.macroF1 };

  const sandy = readT6(data, 'on-topic').filter(({ event }) => event.includes('sandy'));
  const { labels, predicted } = scoreCorpus(
    shippedModel('type'),
    corpusOf(sandy.map(({ text }) => text)),
  );
  const share = predicted.filter((k) => labels[k] === 'sympathy').length / sandy.length;
  yield {
    test: 'Shipped type on the on-topic Sandy posts',
    measure: 'share called sympathy',
    baseline: 'a third',
    ours: share,
  };
}

export function* sourceRows(data: string): Generator<Row> {
  const ours = testDesign('source', data).heldOut.metrics.macroF1;
  yield { test: 'Shipped source on unseen events', measure, ours };
}
