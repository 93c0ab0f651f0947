import { MINUTE } from '../../present/format.ts';
import { Baseline, type Hold, type Kind, type Prior, STEADIEST_SHAPE } from './baseline.ts';
import { tickAfter } from './clock.ts';
import { couldSurprise, surpriseOf } from './tail.ts';
import type { TermCounts } from './term-counts.ts';
import { FIRST_WINDOWS, type Timeline, WINDOWS } from './timeline.ts';
import { dailyHabit, lastingLevel, type Usual } from './usual.ts';
import { VoiceSet } from './voice-set.ts';

/** A window in which a term stood out. It takes up the ticks from `start` to `tick`. */
export interface Spike {
  start: number;
  tick: number;
  window: number;
  kind: Kind;
  voices: number;
  expected: number;
  /** −log10 of the chance, after allowing for the number of terms that are watched. */
  surprise: number;
}

/** What the tests of all the terms in a replay share. */
export interface Watch {
  timeline: Timeline;
  counts: TermCounts;
  leastVoices: number;
  /** A term is tested only when at most this many posts lie between its latest `leastVoices` uses. */
  longestRun: number;
  /** log10 of the number of terms that could each have stood out by chance. */
  handicap: number;
}

/** However many voices there are, less than this many times the expected number is no burst. */
const LEAST_RISE = 2;
/** With no history, a trickle of posts about a keyword is what a keyword collection looks like. */
const LEAST_COLD_VOICES = 10;
/** A rise in volume counts for the terms that carry it, not for all that it sweeps along. */
const CARRYING_SHARE = 0.2;
/** A collector that comes back may hand over a backlog. */
const SETTLING_TIME = 5 * MINUTE;
/** A baseline is worked out again after this part of the longest window. */
const BASELINE_LIFE = 1 / 4;
/** The last quarter of a window must hold half its even share, or the burst is already over. */
const RECENT_PART = 1 / 4;
const LEAST_RECENT_SHARE = RECENT_PART / 2;

const heard = new VoiceSet();

/** Tests one term's windows, at ticks that never go back. */
export class WindowTest {
  readonly holds: Hold[] = [];
  private baseline: Baseline | undefined;
  private lasting: Usual | undefined;
  private expires = -Infinity;

  constructor(
    private readonly watch: Watch,
    private readonly prior: Prior,
  ) {}

  /** Tests the `uses` from tick `start` on as those of `WINDOWS[length]`. They must top `bar`. */
  test(start: number, tick: number, length: number, uses: number, bar: number): Spike | undefined {
    const { voicesBefore, now, resumed, windowStart } = this.watch.timeline;
    const baseline = this.baselineFor(tick);
    const all = voicesBefore[tick + 1] - voicesBefore[windowStart[length][tick]];
    const window = WINDOWS[length];
    const hasShare = !baseline.cold || (length < FIRST_WINDOWS && uses >= LEAST_COLD_VOICES);
    const hasVolume =
      uses >= CARRYING_SHARE * all && now[tick] - window >= resumed[tick] + SETTLING_TIME;
    let best: Spike | undefined;
    if (hasShare && this.standsOut(uses, baseline.share * all, bar)) {
      const spike: Spike = {
        start,
        tick,
        window,
        kind: 'share',
        voices: uses,
        expected: 0,
        surprise: 0,
      };
      if (this.confirm(spike, baseline, all, bar)) best = spike;
    }
    if (hasVolume && this.standsOut(uses, baseline.volume * window, bar)) {
      const spike: Spike = {
        start,
        tick,
        window,
        kind: 'volume',
        voices: uses,
        expected: 0,
        surprise: 0,
      };
      if (this.confirm(spike, baseline, window, best?.surprise ?? bar)) best = spike;
    }
    return best;
  }

  private baselineFor(tick: number): Baseline {
    const { timeline, counts } = this.watch;
    if (!this.baseline || timeline.now[tick] >= this.expires) {
      this.baseline = new Baseline(timeline, counts, this.prior, this.holds, tick);
      this.lasting = undefined;
      this.expires = timeline.now[tick] + BASELINE_LIFE * WINDOWS[timeline.windowsOpen[tick] - 1];
    }
    return this.baseline;
  }

  private standsOut(uses: number, expected: number, bar: number): boolean {
    const needed = bar + this.watch.handicap;
    return (
      uses >= LEAST_RISE * expected &&
      couldSurprise(uses, expected, needed) &&
      surpriseOf(uses, expected, STEADIEST_SHAPE) > needed
    );
  }

  /**
   * Fills in a spike's figures, and says whether it still tops `bar`. Each step can only make it
   * less surprising, so the dearer ones come last.
   */
  private confirm(spike: Spike, baseline: Baseline, exposure: number, bar: number): boolean {
    const { timeline, counts, leastVoices } = this.watch;
    const { tick, kind } = spike;
    const shape = baseline.shape(kind);
    const withstands = (rate: number, voices = spike.voices): boolean =>
      this.weaken(spike, shape, rate * exposure, voices) > bar;
    if (!withstands(baseline[kind]) || !this.isStillRunning(spike)) return false;
    if (kind === 'volume' || !this.prior.fixed) {
      this.lasting ??= lastingLevel(timeline, counts, tick);
      if (!withstands(this.lasting[kind])) return false;
      if (!withstands(dailyHabit(timeline, counts, tick, spike.window)[kind])) return false;
    }
    const distinct = this.distinctVoices(spike);
    return distinct >= leastVoices && withstands(0, distinct);
  }

  /** Lets a spike expect more, or count fewer voices, and returns its surprise then. */
  private weaken(spike: Spike, shape: number, expected: number, voices: number): number {
    if (expected <= spike.expected && voices === spike.voices) return spike.surprise;
    spike.expected = Math.max(spike.expected, expected);
    spike.voices = voices;
    const hasRisen = voices >= LEAST_RISE * spike.expected;
    spike.surprise = hasRisen ? surpriseOf(voices, spike.expected, shape) - this.watch.handicap : 0;
    return spike.surprise;
  }

  private isStillRunning({ tick, window, voices }: Spike): boolean {
    const { timeline, counts } = this.watch;
    const recent = tickAfter(timeline, timeline.now[tick] - RECENT_PART * window, tick);
    return counts.between(recent, tick + 1) >= LEAST_RECENT_SHARE * voices;
  }

  private distinctVoices({ start, voices }: Spike): number {
    const { timeline, counts } = this.watch;
    const first = counts.before(start);
    heard.reset(voices);
    for (let use = first; use < first + voices; use++) heard.add(timeline.voice[counts.ranks[use]]);
    return heard.size;
  }
}
