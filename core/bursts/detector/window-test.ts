import { MINUTE } from '../../present/format.ts';
import { type Baseline, baselineAt, type Hold, type Prior } from './baseline.ts';
import { tickAfter } from './clock.ts';
import { ranksWithin } from './stream.ts';
import { couldSurprise, surpriseOf } from './tail.ts';
import type { TermCounts } from './term-counts.ts';
import { FIRST_WINDOWS, type Timeline, WINDOWS } from './timeline.ts';
import { dailyHabit, lastingLevel, type Usual } from './usual.ts';

/** A window in which a term stood out. It takes up the ticks from `start` to `tick`. */
export interface Spike {
  start: number;
  tick: number;
  window: number;
  kind: 'share' | 'volume';
  voices: number;
  expected: number;
  /** −log10 of the chance, after allowing for the number of terms that are watched. */
  surprise: number;
}

export interface Watch {
  timeline: Timeline;
  counts: TermCounts;
  /** The voice of each row of the corpus. */
  voice: Uint32Array;
  leastVoices: number;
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

/** Tests one term's windows, at ticks that never go back. */
export class WindowTest {
  readonly holds: Hold[] = [];
  private baseline: Baseline | undefined;
  private lasting: Usual | undefined;
  private expires = -Infinity;

  constructor(
    private readonly watch: Watch,
    private readonly ranks: Uint32Array,
    readonly prior: Prior,
  ) {}

  /** The window from tick `start` to `tick`, in which the term had `uses`, if it tops `bar`. */
  test(start: number, tick: number, window: number, uses: number, bar: number): Spike | undefined {
    const { voicesBefore, now, resumed, windowStart } = this.watch.timeline;
    const { share, volume, cold } = this.baselineFor(tick);
    const voices = voicesBefore[tick + 1] - voicesBefore[windowStart[window][tick]];
    const length = WINDOWS[window];
    const hasShare = !cold || (window < FIRST_WINDOWS && uses >= LEAST_COLD_VOICES);
    const hasVolume =
      uses >= CARRYING_SHARE * voices && now[tick] - length >= resumed[tick] + SETTLING_TIME;
    let best: Spike | undefined;
    if (hasShare && this.standsOut(uses, share.mean * voices, bar)) {
      const spike = { start, tick, window: length, kind: 'share', voices: uses } as const;
      best = this.confirm(spike, share.mean, share.shape, voices, bar);
    }
    if (hasVolume && volume && this.standsOut(uses, volume.mean * length, bar)) {
      const spike = { start, tick, window: length, kind: 'volume', voices: uses } as const;
      best = this.confirm(spike, volume.mean, volume.shape, length, best?.surprise ?? bar) ?? best;
    }
    return best;
  }

  private baselineFor(tick: number): Baseline {
    const { timeline, counts } = this.watch;
    if (!this.baseline || timeline.now[tick] >= this.expires) {
      this.baseline = baselineAt(timeline, counts, this, tick);
      this.lasting = undefined;
      this.expires = timeline.now[tick] + BASELINE_LIFE * WINDOWS[timeline.windowsOpen[tick] - 1];
    }
    return this.baseline;
  }

  private standsOut(uses: number, expected: number, bar: number): boolean {
    return (
      uses >= LEAST_RISE * expected && couldSurprise(uses, expected, bar + this.watch.handicap)
    );
  }

  /** Each step can only make the window less surprising, so the dearer ones come last. */
  private confirm(
    spike: Omit<Spike, 'expected' | 'surprise'>,
    rate: number,
    shape: number,
    exposure: number,
    bar: number,
  ): Spike | undefined {
    const { timeline, counts, handicap, leastVoices } = this.watch;
    const { tick, kind } = spike;
    let { voices } = spike;
    let expected = rate * exposure;
    const surprise = (): number =>
      voices >= LEAST_RISE * expected ? surpriseOf(voices, expected, shape) - handicap : 0;
    if (surprise() <= bar || !this.isStillRunning(spike)) return undefined;
    if (kind === 'volume' || !this.prior.fixed) {
      this.lasting ??= lastingLevel(timeline, counts, tick);
      expected = Math.max(expected, this.lasting[kind] * exposure);
      if (surprise() <= bar) return undefined;
      const habit = dailyHabit(timeline, counts, tick, spike.window);
      expected = Math.max(expected, habit[kind] * exposure);
      if (surprise() <= bar) return undefined;
    }
    voices = Math.min(voices, this.distinctVoices(spike.start, tick));
    if (voices < leastVoices || surprise() <= bar) return undefined;
    return { ...spike, voices, expected, surprise: surprise() };
  }

  private isStillRunning(spike: Pick<Spike, 'tick' | 'window' | 'voices'>): boolean {
    const { timeline, counts } = this.watch;
    const { tick, window, voices } = spike;
    const recent = tickAfter(timeline, timeline.now[tick] - RECENT_PART * window, tick);
    return counts.voicesIn(recent, tick + 1) >= LEAST_RECENT_SHARE * voices;
  }

  private distinctVoices(start: number, tick: number): number {
    const { timeline, voice } = this.watch;
    const heard = new Set<number>();
    for (const rank of ranksWithin(this.ranks, timeline, start, tick)) {
      if (timeline.counts[rank] === 1) heard.add(voice[timeline.row[rank]] | 0);
    }
    return heard.size;
  }
}
