import { MINUTE } from '../../present/format.ts';
import type { TermCounts } from './term-counts.ts';
import { BLOCK, historySpan, type Timeline } from './timeline.ts';

/** A rate is of the term's voices for each voice in the archive, or for each millisecond. */
export type Kind = 'share' | 'volume';

/** What a background from outside the archive says of a term. */
export interface Prior {
  /** The share of voices that use the term. */
  share: number;
  /** How many voices of the archive's own history that knowledge is worth. */
  weight: number;
  /** The archive's own history is not to change it. */
  fixed: boolean;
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
/** No baseline has a larger shape, and so none finds a count more surprising. */
export const STEADIEST_SHAPE = 1 / LEAST_SPREAD;
/** The measured spread weighs as much as the assumed one after this many pairs, or blocks. */
const PAIRS_TO_TRUST = 20;
const BLOCKS_TO_TRUST = 48;

/**
 * What to expect of a term at a tick, from the history before its longest window. The term's own
 * bursts are held out of that history, since they would poison it. Each rate has a gamma
 * distribution, which makes the counts negative binomial.
 */
export class Baseline {
  /** The mean rates. The volume's is NaN until there is some history. */
  readonly share: number;
  readonly volume: number;
  /** There is next to no history, so the share rests on the general background. */
  readonly cold: boolean;
  private readonly start: number;
  private readonly end: number;
  private readonly holds: Hold[] = [];
  private readonly uses: number;
  private readonly priorUses: number;
  private readonly time: number;
  private usePairs: number | undefined;

  constructor(
    private readonly timeline: Timeline,
    private readonly term: TermCounts,
    private readonly prior: Prior,
    holds: Hold[],
    tick: number,
  ) {
    this.start = timeline.historyStart[tick];
    this.end = timeline.historyEnd[tick];
    const span = historySpan(timeline, tick);
    this.time = span.end - span.start;
    for (let index = holds.length - 1; index >= 0 && holds[index].last >= this.start; index--) {
      const hold = holds[index];
      if (hold.start >= this.end) continue;
      this.holds.push(hold);
      this.time -= Math.min(span.end, hold.until) - Math.max(span.start, hold.since);
    }
    const uses = (this.uses = this.overHistory((edge) => term.before(edge)));
    const voices = this.overHistory((edge) => timeline.voicesBefore[edge]);
    this.priorUses = UNSEEN_USES + prior.share * prior.weight;
    this.cold = !prior.fixed && voices < LEAST_HISTORY_VOICES;
    const blended = (uses + this.priorUses) / (voices + prior.weight);
    // A collection's own keywords are far commoner in it than any general background allows.
    const trailing = this.cold ? blended : Math.max(blended, uses / voices);
    this.share = prior.fixed ? this.priorUses / prior.weight : trailing;
    this.volume = this.time < LEAST_HISTORY_TIME ? NaN : (uses + UNSEEN_USES) / this.time;
  }

  /** The gamma shape of a rate that is known from few uses, and that also swings by itself. */
  shape(kind: Kind): number {
    const isFixed = kind === 'share' && this.prior.fixed;
    const uses = (isFixed ? 0 : this.uses) + (kind === 'share' ? this.priorUses : UNSEEN_USES);
    const spread = isFixed ? ASSUMED_SPREAD.share : this.spread(kind);
    return 1 / (1 / uses + spread + spread / uses);
  }

  /**
   * How far the rate swings from block to block, by the method of moments: with a squared
   * coefficient of variation v, uses share a block 1 + v times as often as a steady rate would give.
   */
  private spread(kind: Kind): number {
    const { timeline, term, time } = this;
    const exposurePairs =
      kind === 'share'
        ? this.overHistory((edge) => timeline.pairsBefore[edge])
        : (time * Math.min(BLOCK, time)) / 2;
    const steadyPairs = this[kind] ** 2 * exposurePairs;
    if (steadyPairs <= 0 || time <= 0) return ASSUMED_SPREAD[kind];
    this.usePairs ??= this.overHistory((edge) => term.pairsBefore(edge));
    const measured = this.usePairs / steadyPairs - 1;
    const trust = 1 / (1 + PAIRS_TO_TRUST / steadyPairs + (BLOCKS_TO_TRUST * BLOCK) / time);
    const spread = trust * measured + (1 - trust) * ASSUMED_SPREAD[kind];
    return Math.min(MOST_SPREAD, Math.max(LEAST_SPREAD, spread));
  }

  /** What a running total gains over the history, outside the holds. */
  private overHistory(totalBefore: (tick: number) => number): number {
    const { start, end } = this;
    let gain = totalBefore(end) - totalBefore(start);
    for (const hold of this.holds) {
      gain -= totalBefore(Math.min(end, hold.last + 1)) - totalBefore(Math.max(start, hold.start));
    }
    return gain;
  }
}
