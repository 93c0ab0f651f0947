import { MINUTE } from '../../present/format.ts';
import type { TermCounts } from './term-counts.ts';
import { BLOCK, historySpan, type Timeline } from './timeline.ts';

/** What a background from outside the archive says of a term. */
export interface Prior {
  /** The share of voices that use the term. */
  share: number;
  /** How many voices of the archive's own history that knowledge is worth. */
  weight: number;
  /** The archive's own history is not to change it. */
  fixed: boolean;
}

/** A gamma distribution for a term's rate, which makes its counts negative binomial. */
export interface Rate {
  mean: number;
  shape: number;
}

export interface Baseline {
  /** The term's voices per voice in the archive. */
  share: Rate;
  /** The term's voices per millisecond. Unknown until there is some history. */
  volume: Rate | undefined;
  /** There is next to no history, so the share rests on the general background. */
  cold: boolean;
}

/** The ticks from `start` to `last` that a burst took up, and the readings that bound them. */
export interface Hold {
  start: number;
  last: number;
  since: number;
  until: number;
}

/** The Bayes-Laplace and Jeffreys priors add 1 and 0.5 uses. Most words are rarer than that. */
const UNSEEN_USES = 0.3;
export const LEAST_HISTORY_VOICES = 10;
const LEAST_HISTORY_TIME = MINUTE;

/** Squared coefficients of variation of a rate. Volume swings more, with the time of day. */
const ASSUMED_SPREAD = { share: 0.25, volume: 0.5 };
const LEAST_SPREAD = 0.1;
const MOST_SPREAD = 2;
/** The measured spread weighs as much as the assumed one after this many pairs, or blocks. */
const PAIRS_TO_TRUST = 20;
const BLOCKS_TO_TRUST = 48;

/** Sums over a stretch of history. */
class Totals {
  uses = 0;
  usePairs = 0;
  voices = 0;
  voicePairs = 0;
  time = 0;

  add(timeline: Timeline, term: TermCounts, start: number, end: number, sign: number): void {
    const from = term.entryAt(start);
    const to = term.entryAt(end);
    this.uses += sign * (term.voicesBefore[to] - term.voicesBefore[from]);
    this.usePairs += sign * (term.pairsBefore[to] - term.pairsBefore[from]);
    this.voices += sign * (timeline.voicesBefore[end] - timeline.voicesBefore[start]);
    this.voicePairs += sign * (timeline.pairsBefore[end] - timeline.pairsBefore[start]);
  }
}

/** The history of a tick, without the term's own bursts, which would poison it. */
function quietHistory(timeline: Timeline, term: TermCounts, holds: Hold[], tick: number): Totals {
  const start = timeline.historyStart[tick];
  const end = timeline.historyEnd[tick];
  const span = historySpan(timeline, tick);
  const totals = new Totals();
  totals.add(timeline, term, start, end, 1);
  totals.time = span.end - span.start;
  for (let index = holds.length - 1; index >= 0 && holds[index].last >= start; index--) {
    const hold = holds[index];
    if (hold.start >= end) continue;
    totals.add(timeline, term, Math.max(start, hold.start), Math.min(end, hold.last + 1), -1);
    totals.time -= Math.min(span.end, hold.until) - Math.max(span.start, hold.since);
  }
  return totals;
}

/**
 * How far the rate swings from block to block, by the method of moments: with a squared
 * coefficient of variation v, uses share a block 1 + v times as often as a steady rate would give.
 */
function spreadOf(history: Totals, steadyPairs: number, assumed: number): number {
  if (steadyPairs <= 0 || history.time <= 0) return assumed;
  const measured = history.usePairs / steadyPairs - 1;
  const trust = 1 / (1 + PAIRS_TO_TRUST / steadyPairs + (BLOCKS_TO_TRUST * BLOCK) / history.time);
  const spread = trust * measured + (1 - trust) * assumed;
  return Math.min(MOST_SPREAD, Math.max(LEAST_SPREAD, spread));
}

/** The shape for a rate that is known from `uses` alone, and that swings by `spread` as well. */
function shapeOf(uses: number, spread: number): number {
  return 1 / (1 / uses + spread + spread / uses);
}

function shareOf(history: Totals, prior: Prior, cold: boolean): Rate {
  const priorUses = UNSEEN_USES + prior.share * prior.weight;
  if (prior.fixed) {
    return { mean: priorUses / prior.weight, shape: shapeOf(priorUses, ASSUMED_SPREAD.share) };
  }
  const uses = history.uses + priorUses;
  const blended = uses / (history.voices + prior.weight);
  // A collection's own keywords are far commoner in it than any general background allows.
  const mean = cold ? blended : Math.max(blended, history.uses / history.voices);
  const spread = spreadOf(history, mean ** 2 * history.voicePairs, ASSUMED_SPREAD.share);
  return { mean, shape: shapeOf(uses, spread) };
}

function volumeOf(history: Totals): Rate | undefined {
  if (history.time < LEAST_HISTORY_TIME) return undefined;
  const uses = history.uses + UNSEEN_USES;
  const mean = uses / history.time;
  const steadyPairs = (mean ** 2 * history.time * Math.min(BLOCK, history.time)) / 2;
  return { mean, shape: shapeOf(uses, spreadOf(history, steadyPairs, ASSUMED_SPREAD.volume)) };
}

/** What to expect of a term at a tick, from the history before its longest window. */
export function baselineAt(
  timeline: Timeline,
  term: TermCounts,
  { prior, holds }: { prior: Prior; holds: Hold[] },
  tick: number,
): Baseline {
  const history = quietHistory(timeline, term, holds, tick);
  const cold = !prior.fixed && history.voices < LEAST_HISTORY_VOICES;
  return { share: shareOf(history, prior, cold), volume: volumeOf(history), cold };
}
