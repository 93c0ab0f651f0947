// Only spot checks are scored. The other labelled posts were chosen for looking relevant or for
// being alike, so a score on them would flatter the model.
import { measure } from '../../learning/evaluation/metrics.ts';
import { scoreRows } from '../../learning/learners/classifier.ts';
import { indices, pickRows } from '../../learning/learners/rows.ts';
import { LEAST_CHECKS } from '../../present/labels/checks.ts';
import type { CurvePoint } from '../../present/labels/curves.ts';
import type { Interval } from '../../present/labels/decisions.ts';
import { Basis, examplesOf, type Labelled, OUTSIDE } from './examples.ts';
import type { PoolRows } from './features/pool.ts';
import { inOfferOrder } from './offer-order.ts';
import { type Example, fitRanker } from './ranker.ts';

export interface Assessment {
  checks: number;
  /** How many of them have the label sought. */
  hits: number;
  /** Scores on the spot checks after more and more decisions. Empty with too few checks. */
  curve: CurvePoint[];
  /** The share of the unlabelled posts that deserve the label. Null with too few checks. */
  unfoundShare: Interval | null;
}

export interface AssessInput {
  rows: PoolRows;
  /** The group of near-copies of each row that is a post. */
  group: Uint32Array;
  labelled: Labelled[];
  /** Examples that come from no decision. */
  given: Example[];
}

const LEAST_HITS = 3;
const CURVE_POINTS = 6;
/** A check counts as reached once it ranks among this many. On HumAID's classes, 1 overestimated. */
const QUEUE_FRONT = 5;
const Z_95 = 1.96;

/** Wilson's (1927) 95% interval for a share. */
export function shareInterval(hits: number, trials: number): Interval {
  const estimate = hits / trials;
  const slack = Z_95 ** 2 / trials;
  const centre = (estimate + slack / 2) / (1 + slack);
  const reach = Math.sqrt(slack * (estimate * (1 - estimate) + slack / 4)) / (1 + slack);
  return { estimate, low: Math.max(0, centre - reach), high: Math.min(1, centre + reach) };
}

/** What may be learned from without seeing a check, a near-copy of one, or a thread that holds one. */
function apartFrom(checks: Labelled[], labelled: Labelled[], group: Uint32Array): Labelled[] {
  const groups = new Set(checks.map(({ row }) => group[row]));
  const threads = new Set(checks.map(({ thread }) => thread));
  return labelled.filter(
    ({ row, basis, thread }) =>
      !groups.has(group[row]) && !(basis === Basis.thread && threads.has(thread)),
  );
}

function learningCurve(input: AssessInput, training: Labelled[], checks: Labelled[]): CurvePoint[] {
  const decisions = [...new Set(training.map(({ decision }) => decision))];
  const steps = indices(CURVE_POINTS).map((step) =>
    Math.ceil((decisions.length * (step + 1)) / CURVE_POINTS),
  );
  const checkedRows = checks.map(({ row }) => row);
  const checked = pickRows(input.rows, checkedRows);
  const truth = checks.map(({ sought }) => Number(sought));
  return [...new Set(steps)].flatMap((count) => {
    const known = examplesOf(training.filter(({ decision }) => decision <= decisions[count - 1]));
    if (!known.some(({ sought }) => sought)) return [];
    const ranker = fitRanker(input.rows, [...input.given, ...known]);
    const predicted = scoreRows(ranker, checked).map((margin) => Number(margin > 0));
    const { precision, recall, f1 } = measure(truth, predicted, 2).classes[1];
    return { decisions: count, precision, recall, f1 };
  });
}

/**
 * The checks stand for the unlabelled posts. One that is now at the front of the queue would have
 * been found in any case, so it does not stand for a post that is still missing.
 */
function missedAmong(input: AssessInput, training: Labelled[], checks: Labelled[]): number {
  const examples = [...input.given, ...examplesOf(training)];
  const hits = checks.filter(({ sought }) => sought);
  if (!examples.some(({ sought }) => sought)) return hits.length;
  const marginOf = scoreRows(fitRanker(input.rows, examples), input.rows);
  const labelledRows = new Set(input.labelled.map(({ row }) => row));
  const open = indices(input.group.length).filter((row) => !labelledRows.has(row));
  const next = inOfferOrder(open, marginOf, 'likely').slice(0, QUEUE_FRONT).at(-1);
  return hits.filter(({ row }) => next !== undefined && marginOf[row] <= marginOf[next]).length;
}

export function assess(input: AssessInput): Assessment {
  const labelled = input.labelled.filter(({ row }) => row !== OUTSIDE);
  const checks = labelled.filter(({ basis }) => basis === Basis.check);
  const hits = checks.filter(({ sought }) => sought).length;
  const counts = { checks: checks.length, hits };
  if (checks.length < LEAST_CHECKS) return { ...counts, curve: [], unfoundShare: null };
  const training = apartFrom(checks, labelled, input.group);
  return {
    ...counts,
    curve: hits < LEAST_HITS ? [] : learningCurve(input, training, checks),
    unfoundShare: shareInterval(missedAmong(input, training, checks), checks.length),
  };
}
