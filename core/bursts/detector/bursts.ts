import { MINUTE } from '../../present/format.ts';
import { type Level, LEVEL_CHANCES, LEVELS, rankOf } from '../../present/replay/levels.ts';
import type { Prior } from './baseline.ts';
import { ranksWithin, TICK } from './stream.ts';
import { WINDOWS } from './timeline.ts';
import { type Spike, type Watch, WindowTest } from './window-test.ts';

/** One term's spikes, none more than `BURST_GAP` after the one before. */
export interface Burst {
  spikes: Spike[];
  /** The ranks of the term's posts, from the earliest window to the last. */
  ranks: Uint32Array;
}

/** The paper's gap between alerts (section 5). */
export const BURST_GAP = 30 * MINUTE;
/** A weaker burst may be the background's own swing, and so stays in it. */
const HELD_LEVEL: Level = 'yellow';
/** With this many voices, chance adds less than the rate's own swing: no longer window is tried. */
const ENOUGH_VOICES = 50;
/** The surprise that each level needs, and that none reaches. */
const BARS = [...LEVELS.map((level) => -Math.log10(LEVEL_CHANCES[level])), Infinity];

/** Paces a run of alerts: one a minute at first, then one in five, and at once at a new height. */
export class Pace {
  private levelsReached = 0;
  private first = 0;
  private last = -Infinity;

  /** Whether the run goes on at this reading of the clock. */
  isOpen(now: number): boolean {
    return now - this.last <= BURST_GAP;
  }

  hasReached(level: Level): boolean {
    return this.levelsReached > rankOf(level);
  }

  /** The surprise that a level not yet reached needs. */
  get nextBar(): number {
    return BARS[this.levelsReached];
  }

  /** The surprise that an alert needs at this reading. */
  bar(now: number): number {
    const interval = this.last - this.first < BURST_GAP ? MINUTE : 5 * MINUTE;
    return now - this.last >= interval ? BARS[0] : this.nextBar;
  }

  record(now: number, surprise: number): void {
    if (!this.isOpen(now)) [this.first, this.levelsReached] = [now, 0];
    this.last = now;
    while (surprise >= this.nextBar) this.levelsReached++;
  }
}

/** Follows one term through the archive. */
class Scan {
  readonly runs: Spike[][] = [];
  private readonly pace = new Pace();
  private readonly windows: WindowTest;
  /** The term's first entry in each window. */
  private readonly firstEntry = WINDOWS.map(() => 0);
  /** The tick after the last alert of the last burst that is over, and that burst's next level. */
  private spent = 0;
  private spentBar = 0;
  private isHeld = false;

  constructor(
    private readonly watch: Watch,
    ranks: Uint32Array,
    prior: Prior,
  ) {
    this.windows = new WindowTest(watch, ranks, prior);
  }

  step(entry: number): void {
    const { counts, timeline, leastVoices } = this.watch;
    const tick = counts.tick[entry];
    const open = timeline.windowsOpen[tick];
    if (this.usesIn(open - 1, entry) < leastVoices) return;
    const now = timeline.now[tick];
    if (this.runs.length > 0 && !this.pace.isOpen(now)) this.closeBurst();
    const bar = this.pace.bar(now);
    if (bar === Infinity) return;
    let best: Spike | undefined;
    for (let window = 0; window < open; window++) {
      const uses = this.usesIn(window, entry);
      if (uses < leastVoices) continue;
      best = this.testWindow(tick, window, uses, best?.surprise ?? bar) ?? best;
      if (uses >= ENOUGH_VOICES) break;
    }
    if (best) this.raise(best, now);
  }

  private usesIn(window: number, entry: number): number {
    const { tick, voicesBefore } = this.watch.counts;
    const start = this.watch.timeline.windowStart[window][tick[entry]];
    let first = this.firstEntry[window];
    while (tick[first] < start) first++;
    this.firstEntry[window] = first;
    return voicesBefore[entry + 1] - voicesBefore[first];
  }

  /** The posts of a burst that is over can serve again only to reach a level that it did not. */
  private testWindow(tick: number, window: number, uses: number, bar: number): Spike | undefined {
    const { timeline, counts, leastVoices } = this.watch;
    const start = timeline.windowStart[window][tick];
    if (start >= this.spent) return this.windows.test(start, tick, window, uses, bar);
    const higher = this.windows.test(start, tick, window, uses, Math.max(bar, this.spentBar));
    const fresh = counts.voicesIn(this.spent, tick + 1);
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
      const start = counts.tick[counts.entryAt(from)];
      holds.push({ start, last: start, since: timeline.now[start] - TICK, until: now });
      this.isHeld = true;
    }
    Object.assign(holds[holds.length - 1], { last: spike.tick, until: now });
  }
}

/**
 * The bursts of the term whose posts have these ascending ranks. What is found at a tick rests on
 * the posts up to that tick alone.
 */
export function findBursts(watch: Watch, ranks: Uint32Array, prior: Prior): Burst[] {
  watch.counts.load(ranks);
  const scan = new Scan(watch, ranks, prior);
  for (let entry = 0; entry < watch.counts.size; entry++) scan.step(entry);
  return scan.runs.map((spikes) => {
    const start = spikes.reduce((earliest, spike) => Math.min(earliest, spike.start), Infinity);
    const last = spikes[spikes.length - 1].tick;
    return { spikes, ranks: ranksWithin(ranks, watch.timeline, start, last).slice() };
  });
}
