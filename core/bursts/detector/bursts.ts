import { MINUTE } from '../../present/format.ts';
import type { Level } from '../../present/replay/levels.ts';
import type { Prior } from './baseline.ts';
import { tickAfter } from './clock.ts';
import { Pace } from './pace.ts';
import { ranksWithin, TICK } from './stream.ts';
import { WINDOWS } from './timeline.ts';
import { type Spike, type Watch, WindowTest } from './window-test.ts';

/** One term's spikes, none more than half an hour after the one before. */
export interface Burst {
  spikes: Spike[];
  /** The ranks of the term's posts, from the earliest window to the last. */
  ranks: Uint32Array;
}

/** A weaker burst may be the background's own swing, and so stays in it. */
const HELD_LEVEL: Level = 'yellow';
/** A burst dies away after its last alert. History meets these ticks only once they are past. */
const HELD_TAIL = 15 * MINUTE;
/** With this many voices, chance adds less than the rate's own swing: no longer window is tried. */
const ENOUGH_VOICES = 50;

/** Follows one term through the archive. */
class Scan {
  readonly runs: Spike[][] = [];
  private readonly pace = new Pace();
  private readonly windows: WindowTest;
  /** The term's first use in each window. */
  private readonly firstUse = WINDOWS.map(() => 0);
  /** The tick after the last alert of the last burst that is over, and that burst's next level. */
  private spent = 0;
  private spentBar = 0;
  private isHeld = false;

  constructor(
    private readonly watch: Watch,
    prior: Prior,
  ) {
    this.windows = new WindowTest(watch, prior);
  }

  /** Tests the windows that end with a tick, by which the term has had `usesSoFar`. */
  step(tick: number, usesSoFar: number): void {
    const { timeline, leastVoices } = this.watch;
    const now = timeline.now[tick];
    const bar = this.pace.bar(now);
    if (bar === Infinity) return;
    if (this.runs.length > 0 && !this.pace.isOpen(now)) this.closeBurst();
    let best: Spike | undefined;
    for (let window = 0; window < timeline.windowsOpen[tick]; window++) {
      const uses = usesSoFar - this.usesBefore(window, tick);
      if (uses < leastVoices) continue;
      best = this.testWindow(tick, window, uses, best?.surprise ?? bar) ?? best;
      if (uses >= ENOUGH_VOICES) break;
    }
    if (best) this.raise(best, now);
  }

  private usesBefore(window: number, tick: number): number {
    const { counts, timeline } = this.watch;
    const start = timeline.windowStart[window][tick];
    let first = this.firstUse[window];
    while (counts.tickOf(first) < start) first++;
    return (this.firstUse[window] = first);
  }

  /** The posts of a burst that is over can serve again only to reach a level that it did not. */
  private testWindow(tick: number, window: number, uses: number, bar: number): Spike | undefined {
    const { timeline, counts, leastVoices } = this.watch;
    const start = timeline.windowStart[window][tick];
    if (start >= this.spent) return this.windows.test(start, tick, window, uses, bar);
    const higher = this.windows.test(start, tick, window, uses, Math.max(bar, this.spentBar));
    const fresh = counts.between(this.spent, tick + 1);
    if (higher || fresh < leastVoices) return higher;
    return this.windows.test(this.spent, tick, window, fresh, bar);
  }

  private closeBurst(): void {
    const spikes = this.runs[this.runs.length - 1];
    this.spent = spikes[spikes.length - 1].tick + 1;
    this.spentBar = this.pace.nextBar;
  }

  private raise(spike: Spike, now: number): void {
    if (!this.pace.isOpen(now)) {
      this.runs.push([]);
      this.isHeld = false;
    }
    this.runs[this.runs.length - 1].push(spike);
    this.pace.record(now, spike.surprise);
    if (this.pace.hasReached(HELD_LEVEL)) this.hold(spike, now);
  }

  /** Keeps the burst out of the term's history from now on. */
  private hold(spike: Spike, now: number): void {
    const { counts, timeline } = this.watch;
    const { holds } = this.windows;
    if (!this.isHeld) {
      const from = Math.max(spike.start, (holds.at(-1)?.last ?? -1) + 1);
      const start = counts.tickOf(counts.before(from));
      holds.push({ start, last: start, since: timeline.now[start] - TICK, until: now });
      this.isHeld = true;
    }
    const until = now + HELD_TAIL;
    const last = tickAfter(timeline, until, timeline.now.length - 1) - 1;
    Object.assign(holds[holds.length - 1], { last, until });
  }
}

/**
 * The most by which the ranks of a run's first and last uses can differ. It passes over most uses
 * without a look at their ticks, and changes no result.
 */
function widestRun({ longestRun, timeline }: Watch): number {
  return longestRun + 2 * timeline.mostPostsATick;
}

/** A quick test that rules out most terms. */
export function hasRun(watch: Watch, ranks: Uint32Array): boolean {
  const [widest, back] = [widestRun(watch), watch.leastVoices - 1];
  for (let last = back; last < ranks.length; last++) {
    if (ranks[last] - ranks[last - back] <= widest) return true;
  }
  return false;
}

function followUses(watch: Watch, scan: Scan): void {
  const { counts, timeline, longestRun } = watch;
  const { ranks, size } = counts;
  const { firstRank } = timeline;
  const [widest, back] = [widestRun(watch), watch.leastVoices - 1];
  for (let use = back; use < size; use++) {
    if (ranks[use] - ranks[use - back] > widest) continue;
    const tick = counts.tickOf(use);
    if (use + 1 < size && counts.tickOf(use + 1) === tick) continue;
    // Only whole ticks are counted, since file order rules within one.
    const between = firstRank[tick] - firstRank[counts.tickOf(use - back) + 1];
    if (between <= longestRun) scan.step(tick, use + 1);
  }
}

/**
 * The bursts of the term whose posts have these ascending ranks. What is found at a tick rests on
 * the posts up to that tick alone.
 */
export function findBursts(watch: Watch, ranks: Uint32Array, prior: Prior): Burst[] {
  watch.counts.load(ranks);
  const scan = new Scan(watch, prior);
  followUses(watch, scan);
  return scan.runs.map((spikes) => {
    const start = spikes.reduce((earliest, spike) => Math.min(earliest, spike.start), Infinity);
    const last = spikes[spikes.length - 1].tick;
    return { spikes, ranks: ranksWithin(ranks, watch.timeline, start, last).slice() };
  });
}
