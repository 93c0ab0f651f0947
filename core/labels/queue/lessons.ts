// What the queue has its workers do.
import { groupNearCopies } from '../../clusters/near-copies.ts';
import { scoreRows } from '../../learning/learners/classifier.ts';
import { seededRandom } from '../../random.ts';
import { assess, type Assessment } from '../learn/assess.ts';
import { Basis, examplesOf, OUTSIDE, placeInPool } from '../learn/examples.ts';
import { poolFeatures } from '../learn/features/pool.ts';
import { criteriaAsExample, type Lesson, poolCorpus } from '../learn/lesson.ts';
import { offeredRows, type Strategy } from '../learn/offer-order.ts';
import { fitRanker } from '../learn/ranker.ts';
import type { Pool, PoolTexts } from './pool.ts';

export interface Retrained {
  /** For each row of the pool. Null until there is an example of the label sought. */
  margins: Float32Array | null;
  /** Unlabelled rows, one from each group of near-copies, in the order in which to offer them. */
  offers: Record<Strategy, number[]>;
  /** The newest decision on a post that was read and is not in the pool, or 0. */
  newestOutside: number;
}

const MOST_OFFERS = 1000;

export function preparePool(
  pool: Pick<PoolTexts, 'texts' | 'time' | 'criteria'>,
): Pick<Pool, 'rows' | 'group'> {
  const corpus = poolCorpus(pool);
  const group = groupNearCopies(corpus).slice(0, pool.texts.length);
  return { rows: poolFeatures(corpus).rows, group };
}

export function retrain(lesson: Lesson<Pool>): Retrained {
  const { rows, group, copyKey } = lesson.pool;
  const labelled = placeInPool(lesson.evidence, copyKey);
  const examples = [...criteriaAsExample(lesson), ...examplesOf(labelled)];
  const canRank = examples.some(({ sought }) => sought);
  const margins = canRank ? scoreRows(fitRanker(rows, examples), rows) : null;
  const queue = { group, labelled, marginOf: margins ?? Float32Array.from(group, seededRandom(1)) };
  const outside = labelled.findLast(({ row, basis }) => row === OUTSIDE && basis <= Basis.own);
  return {
    margins,
    offers: {
      likely: offeredRows(queue, 'likely', MOST_OFFERS),
      uncertain: offeredRows(queue, 'uncertain', MOST_OFFERS),
    },
    newestOutside: outside?.decision ?? 0,
  };
}

export function assessLesson(lesson: Lesson<Pool>): Assessment {
  const { rows, group, copyKey } = lesson.pool;
  const labelled = placeInPool(lesson.evidence, copyKey);
  return assess({ rows, group, labelled, given: criteriaAsExample(lesson) });
}
