import { MINUTE } from '../../present/format.ts';
import { type Level, LEVEL_CHANCES, LEVELS, rankOf } from '../../present/replay/levels.ts';

/** The paper's gap between alerts (section 5). */
const BURST_GAP = 30 * MINUTE;
/** The surprise that each level needs, and one that none reaches. */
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
